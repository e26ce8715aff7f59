#include "harness.h"
#include "sim/cutscene.h"

static void open_theatre(bool lock) {
  open_room(
      "............|............|.S.......^..|############",
      "{'kind':'trigger','at':[1,2],'cutscene':'one'},"
      "{'kind':'trigger','at':[1,2],'cutscene':'two'}",
      lock
          ? "'cutscenes':[{'id':'one','lock':true,'commands':[{'delay':10},"
            "{'dialog':'a','speaker':'p'}]},{'id':'two','commands':[{'dialog':'b','speaker':'p'}]}]"
          : "'cutscenes':[{'id':'one','commands':[{'dialog':'a','speaker':'p','ticks':20}]},"
            "{'id':'two','repeat':true,'commands':[{'delay':5}]}]");
  step(1, 0, 0);
}

static const char *line(void) {
  const command_t *command = cutscenes_command(stage, room);
  if (!command) {
    return "nothing";
  }
  return command->kind == COMMAND_DIALOG ? command->line : "delay";
}

TEST(a_locked_cutscene_holds_the_player_and_waits_for_a_key) {
  open_theatre(true);
  step(9, 1, INPUT_JUMP);
  TEST_ASSERT_EQUAL_STRING("delay", line());
  step(1, 1, 0);
  TEST_ASSERT_EQUAL_STRING("a", line());
  step(1000, 1, 0);
  TEST_ASSERT_EQUAL_STRING("a", line());
  EXPECT_INT(60, rect_centre(PLAYER.box).x);
  step(1, 0, INPUT_ADVANCE);
  TEST_ASSERT_EQUAL_STRING("b", line());
  step(1, 1, 0);
  EXPECT(PLAYER.velocity.x > 0);
}

TEST(a_line_spoken_over_play_lasts_its_ticks) {
  open_theatre(false);
  step(19, 0, 0);
  TEST_ASSERT_EQUAL_STRING("a", line());
  step(1, 0, 0);
  TEST_ASSERT_EQUAL_STRING("delay", line());
  step(5, 0, 0);
  TEST_ASSERT_EQUAL_STRING("nothing", line());
}

TEST(cancelling_at_any_tick_empties_the_queue_and_frees_the_controls) {
  for (int tick = 0; tick < 14; tick++) {
    open_theatre(true);
    uint64_t seen = room->flags;
    step(tick, 0, 0);
    step(1, 0, INPUT_SKIP);
    step(1, 1, 0);
    TEST_ASSERT_EQUAL_STRING("nothing", line());
    EXPECT(PLAYER.velocity.x > 0);
    EXPECT(seen == 3 && room->flags == seen);
  }
}

TEST(g3_dying_replays_only_what_is_meant_to_repeat) {
  open_theatre(false);
  while (!happened(EVENT_RESPAWNED)) {
    step(1, 1, 0);
  }
  TEST_ASSERT_EQUAL_STRING("delay", line());
  EXPECT_INT(1, room->cutscenes.count);
}
