// What was recorded under the rules of the first release.

#include "campaign.h"

static void expect_ghost_on_track(const replay_t *replay, input_t input) {
  EXPECT_INT(2, replay->rules);
  for (int tick = 0; tick < REPLAY_TRACK_INTERVAL; tick++) {
    game_tick(&game, input);
  }
  EXPECT(vec_equal(replay->track[0], rect_foot(SHOWN.ghost.now->players[0].body.box)));
  EXPECT_INT(replay->ticks, SHOWN.ghost.length);
}

TEST(a_best_run_from_the_last_rules_is_still_a_rival_and_can_be_watched) {
  static arena_t arena;
  source_t source;
  EXPECT(source_read(&source, "tests/fixtures/replay-rules-2.json", &arena, &problems));
  play_up_to("paper-03");
  game_pause(&game);
  game_show_trials(&game);
  game_start_trial(&game, "paper-02/west/east", source.text);
  expect_ghost_on_track(&game.records.best_run.replay, (input_t){.move = 1});

  game_pause(&game);
  game_show_trials(&game);
  game_watch(&game, source);
  EXPECT_INT(REPLAY_OTHER_RULES, game.side.playback.verdict);
  expect_ghost_on_track(&game.side.playback.replay, (input_t){0});
  arena_free(&arena);
}
