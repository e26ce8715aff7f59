#include "harness.h"
#include "sim/cutscene.h"

#include <stdio.h>

static void open_with_cutscenes(bool lock) {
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
  open_with_cutscenes(true);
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
  open_with_cutscenes(false);
  step(19, 0, 0);
  TEST_ASSERT_EQUAL_STRING("a", line());
  step(1, 0, 0);
  TEST_ASSERT_EQUAL_STRING("delay", line());
  step(5, 0, 0);
  TEST_ASSERT_EQUAL_STRING("nothing", line());
}

TEST(cancelling_at_any_tick_empties_the_queue_and_frees_the_controls) {
  for (int tick = 0; tick < 14; tick++) {
    open_with_cutscenes(true);
    step(tick, 0, 0);
    step(1, 0, INPUT_SKIP);
    step(1, 1, 0);
    TEST_ASSERT_EQUAL_STRING("nothing", line());
    EXPECT(PLAYER.velocity.x > 0);
    EXPECT(room->flags == stage_cutscene_flags(stage));
  }
}

TEST(g3_dying_replays_only_what_is_meant_to_repeat) {
  open_with_cutscenes(false);
  while (!happened(EVENT_RESPAWNED)) {
    step(1, 1, 0);
  }
  TEST_ASSERT_EQUAL_STRING("delay", line());
  EXPECT_INT(1, room->cutscenes.count);
}

#define CHATTER                                                                                    \
  "{'id':'chatter','entry':true,'commands':[{'dialog':'a','speaker':'p'},{'dialog':'b','speaker':" \
  "'p'}]}"
#define SCENE(id, more)                                                                            \
  "{'id':'" id "','lock':true," more "'commands':[{'dialog':'" id "','speaker':'p'}]}"

static void open_corridor(const char *cutscenes, const char *things) {
  char more[4096];
  snprintf(more, sizeof more, "'cutscenes':[%s]", cutscenes);
  open_room("...........E|...........E|.S.........E|############",
            text_of("{'kind':'exit','at':'E'}%s", things), more);
}

static void walk_until_held(void) {
  for (int tick = 0; tick < 100 && !cutscenes_lock_controls(stage, room); tick++) {
    step(1, 1, 0);
  }
}

static void expect_lines(const char *expected) {
  char said[64] = "";
  for (size_t length = 0; room->cutscenes.count && room->exit == NONE; step(1, 0, INPUT_ADVANCE)) {
    length += (size_t)snprintf(said + length, sizeof said - length, "%s", line());
  }
  TEST_ASSERT_EQUAL_STRING(expected, said);
}

TEST(a_cutscene_is_seen_only_once_its_last_line_has_been_shown) {
  open_corridor(CHATTER, "");
  step(SPOKEN_LINE_TICKS * 3 / 2 - 1, 0, 0);
  EXPECT(room->flags == 0);
  step(1, 0, 0);
  EXPECT(room->flags == 1);
  open_corridor(SCENE("x", "'entry':true,"), "");
  step(1000, 0, 0);
  EXPECT(room->flags == 0);
  step(1, 0, INPUT_ADVANCE);
  EXPECT(room->flags == 1);
}

TEST(scenes_that_lock_start_at_their_trigger_and_the_talk_goes_on_afterwards) {
  static const struct {
    int wait;
    const char *lines;
  } CASES[] = {{0, "xyab"}, {150, "xyb"}, {250, "xyb"}, {400, "xy"}};
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    open_corridor(CHATTER "," SCENE("x", "") "," SCENE("y", ""),
                  ",{'kind':'trigger','at':[4,2],'cutscene':'x'},"
                  "{'kind':'trigger','at':[4,2],'cutscene':'y'}");
    step(CASES[i].wait, 0, 0);
    walk_until_held();
    EXPECT_NEAR(4 * CELL, 6, rect_right(PLAYER.box));
    expect_lines(CASES[i].lines);
    EXPECT(room->flags == stage_cutscene_flags(stage));
  }
}

TEST(every_cutscene_of_a_stage_can_be_queued_at_once) {
  char cutscenes[4000] = "";
  for (int i = 0, length = 0; i < STAGE_MAX_CUTSCENES; i++) {
    length += sprintf(cutscenes + length, "%s{'id':'c%d','entry':true,'commands':[{'say':'.'}]}",
                      i ? "," : "", i);
  }
  open_corridor(cutscenes, "");
  expect_lines("................................");
}

TEST(one_that_follows_from_another_need_not_wait_for_that_to_be_over) {
  open_corridor(CHATTER
                "," SCENE("x", "'if':'test/chatter',") "," SCENE("y", "'unless':'test/chatter',"),
                ",{'kind':'trigger','at':[4,2],'cutscene':'x'},"
                "{'kind':'trigger','at':[4,2],'cutscene':'y'}");
  walk_until_held();
  expect_lines("xab");
}

TEST(a_scene_that_locks_is_not_left_behind_by_flying_on_into_the_exit) {
  for (int column = 8; column <= 11; column++) {
    char trigger[96];
    snprintf(trigger, sizeof trigger, ",{'kind':'trigger','at':[%d,2],'cutscene':'x'}", column);
    open_corridor(SCENE("x", ""), trigger);
    room->abilities = ABILITY_SUPER_DASH;
    step(SUPER_DASH_CHARGE_TICKS + 2, 0, INPUT_CHARGE);
    step(100, 0, 0);
    TEST_ASSERT_EQUAL_STRING("x", line());
    EXPECT_INT(NONE, room->exit);
    step(1, 0, INPUT_ADVANCE);
    EXPECT_INT(thing("e"), room->exit);
  }
}
