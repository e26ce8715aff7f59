// The page shows one notice at a time, and on a phone none during talk, so none may run out unseen.
#include "campaign.h"

#include "sim/cutscene.h"

TEST(a_notice_waits_for_talk_and_for_the_notice_before_it) {
  open_game();
  game_new(&game);
  idle(60);
  EXPECT_INT(COMMAND_DIALOG, cutscenes_command(SHOWN.stage, SHOWN.now)->kind);
  notices_t *notices = &game.own.notices;
  notices_add(notices, NOTICE_LAMP, "", 1);
  notices_add(notices, NOTICE_LAMP, "", 2);
  int ticks = notices->list[0].ticks;
  idle(30);
  EXPECT_INT(ticks, notices->list[0].ticks);
  game_tick(&game, (input_t){.buttons = INPUT_SKIP});
  idle(30);
  EXPECT(notices->list[0].ticks < ticks);
  EXPECT_INT(ticks, notices->list[1].ticks);
}
