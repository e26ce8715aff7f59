// Replays, solutions, and turning frames into ticks: pitfall P9.

#include "harness.h"
#include "input/pace.h"
#include "problems.h"
#include "replay/proof.h"

#include <stdlib.h>
#include <string.h>

static replay_t replay;

static void record_random_play(int ticks) {
  open_box(16, 12, "{'kind':'cube','at':[3,10]}");
  room_start(room, stage, (room_start_t){0, BOTH_PORTALS, 0});
  replay_free(&replay);
  replay_begin(&replay, stage, room);
  for (input_t input = {0}; room->tick < ticks;) {
    input = random_input(input);
    room_step(room, stage, &input, &events);
    replay_record(&replay, stage, room, input);
  }
}

TEST(a_replay_survives_being_written_and_read) {
  record_random_play(2011);
  char *text = replay_write(&replay);
  replay_free(&replay);
  bool read = replay_parse(&replay, source_of_text("replay", text), &problems);
  free(text);
  TEST_ASSERT_TRUE_MESSAGE(read, problems.text);
  EXPECT_INT(REPLAY_VERIFIED, replay_verify(&replay, stage).verdict);
  EXPECT_INT(2011, replay.ticks);
  EXPECT_INT(2011 / REPLAY_TRACK_INTERVAL, replay.track_count);
}

TEST(a_replay_that_differs_says_how) {
  record_random_play(600);
  replay.runs[1].input.buttons ^= INPUT_JUMP;
  EXPECT_INT(REPLAY_DIVERGED, replay_verify(&replay, stage).verdict);
  EXPECT_INT(replay.runs[0].ticks + 1, replay_verify(&replay, stage).tick);
  open_box(17, 12, "");
  EXPECT_INT(REPLAY_OTHER_STAGE, replay_verify(&replay, stage).verdict);
  replay.rules++;
  EXPECT_INT(REPLAY_OTHER_RULES, replay_verify(&replay, stage).verdict);
}

static void open_fixture(const char *path) {
  open_stage(stage_load("tests/fixtures/stage-v1.json", &problems));
  arena_t arena = {0};
  source_t source;
  replay_free(&replay);
  bool read =
      source_read(&source, path, &arena, &problems) && replay_parse(&replay, source, &problems);
  arena_free(&arena);
  TEST_ASSERT_TRUE_MESSAGE(read, problems.text);
}

// If this fails, the rules have changed: raise RULES_VERSION and record the fixture again.
TEST(the_fixed_replay_plays_out_as_it_always_has) {
  open_fixture("tests/fixtures/replay-fixed.json");
  EXPECT_INT(REPLAY_VERIFIED, replay_verify(&replay, stage).verdict);
  EXPECT_INT(thing("east"), replay_verify(&replay, stage).exit);
}

TEST(a_replay_from_the_first_release_still_opens_with_its_stage) {
  open_fixture("tests/fixtures/replay-v1.json");
  EXPECT(replay.stage_hash == stage->hash && replay.ticks > 0);
}

static bool proves(const char *moves) {
  open_room(
      "............|............|............|...........E|...........E|.S...^.....E|############",
      "{'kind':'exit','at':'E'}", "");
  solution_t solution;
  if (!solution_parse(&solution,
                      quoted("{'version':1,'stage':'t','runs':[{'to':'e','moves':[%s]}]}", moves),
                      &problems)) {
    return false;
  }
  replay_free(&replay);
  proof_t proof;
  bool crossed = proof_play(&proof, solution.scripts, stage, (extras_t){0}, &problems);
  replay = proof.replay;
  solution_free(&solution);
  return crossed;
}

TEST(a_solution_that_fails_says_at_which_move_and_where) {
  EXPECT(proves("{'walk':3.5},{'jump':8},{'walk':12}"));
  EXPECT_NOT(proves("{'walk':3},{'walk':12}"));
  EXPECT_PROBLEM("move=1): run_failed mishap=(died) tick=", &problems);
  EXPECT_NOT(proves("{'walk':3}"));
  EXPECT_PROBLEM("mishap=(ran_out_of_moves) tick=15 column=3.0 row=6.0", &problems);
  EXPECT_NOT(proves("{'walk':-3}"));
  EXPECT_PROBLEM("move=0): run_failed mishap=(got_stuck)", &problems);
  EXPECT_NOT(proves("{'fly':3}"));
  EXPECT_PROBLEM("runs[0].moves[0]: not_a_move", &problems);
}

TEST(p9_a_replay_ends_the_same_at_any_frame_rate) {
  static const int RATES[] = {30, 60, 144, 165, 240};
  record_random_play(1200);
  for (int i = 0; i < COUNT_OF(RATES); i++) {
    room_start(room, stage, (room_start_t){0, BOTH_PORTALS, 0});
    pace_t pace = {0.5};
    const input_run_t *run = replay.runs;
    int used = 0;
    for (int frame = 0; frame < 20 * RATES[i]; frame++) {
      for (int ticks = pace_advance(&pace, 1000.0 / RATES[i]); ticks > 0; ticks--) {
        room_step(room, stage, &run->input, &events);
        used = (used + 1) % run->ticks;
        run += used == 0;
      }
    }
    EXPECT_INT(1200, room->tick);
    EXPECT(room_hash(room, stage) == replay.final_hash);
  }
}

TEST(a_long_stall_is_not_caught_up) { EXPECT_INT(6, pace_advance(&(pace_t){0}, 60000)); }

TEST(p9_a_tap_shorter_than_a_tick_still_counts) {
  latch_t latch = {0};
  latch_press(&latch, INPUT_JUMP, (vec_t){0});
  latch_release(&latch, INPUT_JUMP);
  latch_steer(&latch, -1);
  latch_steer(&latch, 0);
  input_t input = latch_take(&latch);
  EXPECT(input.buttons == INPUT_JUMP && input.move == -1);
  input = latch_take(&latch);
  EXPECT(input.buttons == 0 && input.move == 0);
}

TEST(p9_a_release_and_a_new_press_within_a_tick_are_both_seen) {
  latch_t latch = {0};
  latch_press(&latch, INPUT_JUMP, (vec_t){0});
  EXPECT_INT(INPUT_JUMP, latch_take(&latch).buttons);
  latch_release(&latch, INPUT_JUMP);
  latch_press(&latch, INPUT_JUMP, (vec_t){0});
  EXPECT_INT(0, latch_take(&latch).buttons);
  EXPECT_INT(INPUT_JUMP, latch_take(&latch).buttons);
  EXPECT_INT(INPUT_JUMP, latch_take(&latch).buttons);
}

TEST(two_shots_within_a_tick_each_keep_their_aim) {
  latch_t latch = {0};
  latch_press(&latch, INPUT_FIRE_SECOND, (vec_t){1, 2});
  latch_press(&latch, INPUT_FIRE_FIRST, (vec_t){3, 4});
  input_t input = latch_take(&latch);
  EXPECT(input.buttons == INPUT_FIRE_SECOND && input.aim_x == 1);
  input = latch_take(&latch);
  EXPECT(input.buttons == INPUT_FIRE_FIRST && input.aim_y == 4);
}
