// Cutscenes with effects: flags, choices, pictures and endings.

#include "harness.h"
#include "problems.h"
#include "sim/cutscene.h"

#include <stdio.h>
#include <string.h>

#define PLAY                                                                                       \
  "{'id':'play','lock':true,'entry':true,'commands':[{'fade':'out'},{'show':'page'},"              \
  "{'say':'One'},{'picture':'dim'},{'music':'boss'},{'camera':[9,1]},{'turn':'left'},"             \
  "{'set':'open'},{'picture':'hide'},{'fade':'in'},{'say':'Two','unless':'open'},{'delay':5}]}"

#define QUESTION                                                                                   \
  "{'id':'play','lock':true,'entry':true,'commands':[{'say':'Well?'},{'choice':'yes'},"            \
  "{'choice':'secret','if':'known'},{'choice':'no'},{'set':'open','when':'yes'},"                  \
  "{'end':'over','when':'no'},{'say':'After'}]}"

static void open_play(const char *cutscenes, const char *things) {
  char more[1024];
  snprintf(more, sizeof more, "'cutscenes':[%s]", cutscenes);
  open_room("............|.........D..|.S.......D..|############",
            text_of("{'kind':'door','at':'D','open_if':'open'}%s", things), more);
}

static const command_t *command(void) { return cutscenes_command(stage, room); }

static int watch(void) {
  int ticks = 0;
  for (; command(); ticks++) {
    step(1, 0, command()->ticks ? 0 : INPUT_ADVANCE);
  }
  return ticks;
}

TEST(each_command_takes_effect_in_its_turn) {
  open_play(PLAY, "");
  EXPECT(room->cutscenes.faded && !cutscenes_picture(stage, room));
  step(60, 0, 0);
  TEST_ASSERT_EQUAL_STRING("page", cutscenes_picture(stage, room)->name);
  TEST_ASSERT_EQUAL_STRING("One", command()->line);
  step(1, 0, INPUT_ADVANCE);
  EXPECT(room->cutscenes.dimmed && !cutscenes_music(stage, room));
  step(30, 0, 0);
  EXPECT_INT(9 * CELL, cutscenes_camera(stage, room)->point.x);
  EXPECT(room->players[0].facing == 1 && !is_on("d"));
  step(90, 0, 0);
  EXPECT(room->players[0].facing == -1 && is_on("d") && !cutscenes_picture(stage, room));
  step(60, 0, 0);
  EXPECT(!room->cutscenes.faded && command()->kind == COMMAND_DELAY); // "Two" is left out
  step(5, 0, 0);
  EXPECT(!command() && !cutscenes_camera(stage, room));
  TEST_ASSERT_EQUAL_STRING("boss", cutscenes_music(stage, room)->name);
}

TEST(g5_skipping_or_hurrying_at_any_tick_has_the_effects_of_watching) {
  open_play(PLAY, "");
  int length = watch();
  uint64_t flags = room->flags;
  int music = room->music;
  for (int tick = 0; tick < 2 * length; tick++) {
    open_play(PLAY, "");
    step(tick / 2, 0, 0);
    step(tick % 2 ? 1 : 12, 0, tick % 2 ? INPUT_SKIP : INPUT_ADVANCE);
    EXPECT(!command() && !room->cutscenes.faded && !cutscenes_picture(stage, room));
    EXPECT(room->flags == flags && room->music == music && room->players[0].facing == -1);
  }
}

TEST(g5_starting_again_from_the_flags_of_any_tick_still_opens_the_door) {
  open_play(PLAY, "");
  int length = watch();
  for (int tick = 0; tick <= length; tick++) {
    open_play(PLAY, "");
    for (int i = 0; i < tick; i++) {
      step(1, 0, command()->ticks ? 0 : INPUT_ADVANCE);
    }
    room_start(room, stage, (room_start_t){0, 0, room->flags});
    EXPECT((command() != NULL) == (tick < length));
    watch();
    EXPECT(is_on("d"));
  }
}

TEST(cancelling_takes_down_the_picture_the_fade_and_the_camera) {
  open_play(PLAY, "");
  step(4, 0, INPUT_ADVANCE);
  EXPECT(cutscenes_picture(stage, room) && cutscenes_camera(stage, room));
  cutscenes_cancel(room);
  EXPECT(!cutscenes_picture(stage, room) && !cutscenes_camera(stage, room) &&
         !room->cutscenes.faded);
  step(2, 1, 0);
  EXPECT(PLAYER.velocity.x > 0);
}

TEST(a_choice_cannot_be_skipped_and_offers_only_what_the_flags_allow) {
  const command_t *options[MOST_OPTIONS];
  open_play(QUESTION, "");
  step(5, 0, INPUT_SKIP | INPUT_ADVANCE);
  step(1, 0, 3 * INPUT_OPTION);
  EXPECT_INT(2, cutscenes_options(stage, room, options));
  step(1, 0, INPUT_OPTION);
  EXPECT(is_on("d"));
  TEST_ASSERT_EQUAL_STRING("After", command()->line);

  room_start(room, stage,
             (room_start_t){0, 0, stage_flag_bits(stage, (names_t){(const char *[]){"known"}, 1})});
  step(1, 0, INPUT_SKIP);
  EXPECT_INT(3, cutscenes_options(stage, room, options));
  step(1, 0, 3 * INPUT_OPTION);
  step(5, 0, INPUT_SKIP);
  EXPECT(command()->kind == COMMAND_END && !is_on("d"));
}

TEST(a_trigger_can_wait_for_a_key_and_a_cutscene_for_a_flag) {
  open_play("{'id':'sign','repeat':true,'commands':[{'set':'read'},{'delay':5}]},"
            "{'id':'then','if':'read','commands':[{'set':'open'}]}",
            ",{'kind':'trigger','at':[1,2],'cutscene':'sign','press':true},"
            "{'kind':'trigger','at':[4,2],'cutscene':'then'}");
  step(30, 1, 0);
  step(30, -1, 0);
  EXPECT(!command() && !is_on("d"));
  for (int time = 0; time < 2; time++) {
    step(1, 0, INPUT_GRAB);
    EXPECT(command());
    step(5, 0, 0);
  }
  step(30, 1, 0);
  EXPECT(is_on("d"));
}

TEST(a_command_that_cannot_work_is_explained) {
  EXPECT_NOT(parse_room(
      "...|.S.|###", "",
      "'cutscenes':[{'id':'a','commands':[{'fade':'out'},{'delay':1,'when':'x'},{'sing':1}]}]"));
  EXPECT_PROBLEM("commands[0]: needs_lock", &problems);
  EXPECT_PROBLEM("commands[1]: no_earlier_choice name=x", &problems);
  EXPECT_PROBLEM("commands[2]: not_a_command", &problems);
}
