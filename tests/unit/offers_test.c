// Rewinding, hints and restarting are each offered when first needed, and then left alone.

#include "campaign.h"
#include "session/assists/assists.h"
#include "session/prompt.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND };

#define EXPECT_PROMPT(key) TEST_ASSERT_EQUAL_STRING(key, prompt())
#define PIT_ROOM                                                                                   \
  "{'version':1,'id':'t','grid':['..............#','.S............#','############..#',"           \
  "'############..#','############..#','############..#','############..#','############%s#',"     \
  "'###############'],'things':[{'kind':'start','at':'S'}%s]}"

static const char *prompt(void) {
  const char *key = prompt_of(game_session(&game));
  return key ? key : "";
}

// Keeps a key down that goes nowhere, as a sign that someone is there.
static void ponder(int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    game_tick(&game, (input_t){.buttons = INPUT_DOWN});
  }
}

static void run(int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    game_tick(&game, (input_t){.move = 1});
  }
}

static void die(void) {
  for (int tick = 0; tick < 10 * SECOND && SHOWN.now->players[0].body.present; tick++) {
    run(1);
  }
  EXPECT_NOT(SHOWN.now->players[0].body.present);
  idle(RESPAWN_TICKS + 1);
}

static void open_pit(const char *bottom, const char *more_things) {
  open_game();
  game_open_stage(&game, quoted(PIT_ROOM, bottom, more_things));
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
}

TEST(a_death_offers_rewinding_until_that_has_been_read) {
  open_pit("^^", "");
  run(20);
  EXPECT_PROMPT("");
  die();
  EXPECT_PROMPT("offer.rewind");
  ponder(6 * SECOND);
  EXPECT_PROMPT("");
  ponder(6 * SECOND);
  die();
  EXPECT_PROMPT("");
}

TEST(someone_who_has_rewound_is_not_told_of_it) {
  open_pit("^^", "");
  run(20);
  assists_set_rewinding(&game.own, true);
  idle(5);
  assists_set_rewinding(&game.own, false);
  ponder(6 * SECOND);
  die();
  EXPECT_PROMPT("");
}

TEST(an_offer_waits_behind_what_the_room_teaches) {
  open_pit("^^", ",{'kind':'prompt','at':[0,0],'size':[4,2],'text':'prompt.jump'}");
  die();
  ponder(7 * SECOND);
  EXPECT_PROMPT("prompt.jump");
  run(40);
  EXPECT_PROMPT("offer.rewind");
}

TEST(a_player_who_is_trapped_or_keeps_dying_is_offered_a_restart) {
  open_pit("..", "");
  run(10 * SECOND);
  EXPECT_PROMPT("");
  run(5 * SECOND);
  EXPECT_PROMPT("offer.restart");
  game_restart_room(&game);
  run(15 * SECOND);
  EXPECT_PROMPT("");

  open_pit("^^", "");
  for (int death = 0; death < 6; death++) {
    EXPECT(strcmp(prompt(), "offer.restart") != 0);
    die();
    EXPECT(strcmp(prompt(), "offer.hint") != 0); // a designer's room has none
  }
  EXPECT_PROMPT("offer.restart");
}

TEST(a_minute_without_progress_offers_a_hint_which_waits_to_be_read_and_is_saved) {
  play_up_to("paper-07");
  idle(55 * SECOND);
  EXPECT_PROMPT("");
  idle(40 * SECOND);
  EXPECT_PROMPT("offer.hint");
  ponder(6 * SECOND);
  EXPECT_PROMPT("");
  game_pause(&game);
  continue_from(save_to_continue(&game));
  idle(95 * SECOND);
  EXPECT_PROMPT("");
  idle(70 * SECOND);
  EXPECT_PROMPT("offer.restart");
}

TEST(restarting_is_no_progress_and_asking_for_a_hint_ends_the_offer) {
  play_up_to("paper-07");
  idle(45 * SECOND);
  game_restart_room(&game);
  idle(30 * SECOND);
  EXPECT_PROMPT("offer.hint");
  game_ask_hint(&game);
  EXPECT_PROMPT("");
  game_restart_room(&game);
  idle(80 * SECOND);
  EXPECT_PROMPT("");
}

TEST(a_race_is_not_offered_what_would_mark_its_time) {
  open_game();
  game_open_link(&game, quoted("{'version':1,'rooms':[" PIT_ROOM "]}", "^^", "").text);
  for (int death = 0; death < 6; death++) {
    EXPECT_PROMPT("");
    die();
  }
  EXPECT_PROMPT("offer.restart");

  play_up_to("paper-08");
  show_trials();
  game_start_trial(&game, "paper-07/west/east", "");
  EXPECT_INT(MODE_TRIAL, game_session(&game)->mode);
  ponder(160 * SECOND);
  EXPECT_PROMPT("");
}

static void expect_no_offer(void) { EXPECT_NOT(offers_prompt(&game.own.offers)); }

TEST(a_player_who_gets_on_is_offered_nothing) {
  open_game();
  game_new(&game);
  EXPECT(playthrough_go(&(playthrough_t){&game, expect_no_offer}, NULL, false));
}
