// Splits, time trials, and watching replays.

#include "campaign.h"
#include "problems.h"
#include "replay/controller.h"

#include <stdlib.h>
#include <string.h>

#define TRIAL (game.side.trial)
#define PLAYBACK (game.side.playback)

TEST(a_whole_game_splits_at_each_ability_boss_and_ending_and_every_course_can_be_run) {
  open_game();
  game_new(&game);
  play_to(NULL);
  const splits_t *splits = &game.own.progress.splits;
  EXPECT_INT(__builtin_popcount(game.own.progress.abilities) + BOSS_COUNT + 1, splits->count);
  const split_t *last = &splits->list[splits->count - 1];
  EXPECT_TEXT("ending.", last->name);
  EXPECT_INT(last->ticks, records_best(&game.records, last->name));

  game_resume(&game);
  show_trials();
  int courses = 0;
  trial_course_t course;
  for (int i = 0; i < game.campaign.graph.graph.edge_count; i++) {
    if (game_offers_course(&game, i, &course)) {
      run_trial(course.name, 0);
      courses++;
    }
  }
  EXPECT(courses >= game.own.progress.visited.count);
}

TEST(a_split_is_measured_against_the_best_and_is_saved) {
  open_game();
  records_merge(&game.records, "{\"best\":{\"ability.first-portal\":7,\"x\":\"y\"}}");
  records_merge(&game.records, "{\"best\":{\"ability.first-portal\":9}}");
  records_merge(&game.records, "{\"best\":[3],");
  game_new(&game);
  play_to("paper-05");
  split_t first = game.own.progress.splits.list[0];
  TEST_ASSERT_EQUAL_STRING("ability.first-portal", first.name);
  EXPECT(first.best == 7 && first.ticks > 7);
  EXPECT_INT(7, records_best(&game.records, first.name));
  continue_from(save_to_continue(&game));
  EXPECT_INT(first.ticks, game.own.progress.splits.list[0].ticks);
  EXPECT_INT(7, game.own.progress.splits.list[0].best);
}

TEST(a_trial_races_the_best_run_and_leaves_the_game_as_it_was) {
  play_up_to("paper-03");
  idle(70);
  show_trials();
  hash_t before = room_hash(SHOWN.now, SHOWN.stage);
  char *save = progress_write(&game.own.progress);
  int serial = game.slots.serial;

  game_start_trial(&game, "paper-09/west/east", "");
  EXPECT_INT(SCREEN_TRIALS, game_screen(&game)); // it has not been visited
  run_trial("paper-02/west/east", 20);
  int first = TRIAL.result;
  run_trial("paper-02/west/east", 50);
  EXPECT(TRIAL.result > first && game.records.best_run.replay.ticks == first);
  EXPECT(SHOWN.ghost.now->exit != NONE);
  run_trial("paper-02/west/east", 0);
  EXPECT(TRIAL.result < first && TRIAL.best_before == first);
  EXPECT_INT(TRIAL.result, SHOWN.ghost.now->tick);
  EXPECT_INT(TRIAL.result, records_best(&game.records, TRIAL.course.record.text));

  game_go_back(&game);
  char *after = progress_write(&game.own.progress);
  bool same = strcmp(save, after) == 0;
  free(save);
  free(after);
  EXPECT(same && serial == game.slots.serial && game_session(&game)->mode == MODE_STORY);
  EXPECT(before == room_hash(SHOWN.now, SHOWN.stage));
}

TEST(a_trial_waits_for_the_first_move_and_restarts_by_the_wrong_exit) {
  play_up_to("paper-03");
  show_trials();
  game_start_trial(&game, "paper-02/west/east", "");
  idle(50);
  EXPECT_INT(0, game_clock(&game));
  for (int serial = SHOWN.serial; serial == SHOWN.serial;) {
    game_tick(&game, (input_t){.move = -1});
  }
  EXPECT(game_screen(&game) == SCREEN_PLAY && game_clock(&game) == 0);
  game_show_title(&game);
  game_continue(&game);
  EXPECT_ROOM("paper-03");
}

TEST(seeking_a_replay_gives_the_state_that_was_played) {
  play_up_to("paper-06");
  show_trials();
  game_watch_last_run(&game);
  EXPECT_ROOM("paper-05");
  EXPECT_INT(REPLAY_VERIFIED, PLAYBACK.verdict);
  for (int i = 0; i < 50; i++) {
    int tick = random_between(1, PLAYBACK.replay.ticks - 3);
    game_seek_replay(&game, tick);
    idle(i % 3);
    EXPECT_INT(PLAYBACK.replay.checks[tick + i % 3 - 1],
               (uint16_t)room_hash(SHOWN.now, SHOWN.stage));
  }
  game_seek_replay(&game, INT32_MAX);
  idle(2);
  EXPECT(!PLAYBACK.is_playing && SHOWN.now->exit != NONE);
  game_play_or_pause_replay(&game);
  EXPECT(PLAYBACK.is_playing && SHOWN.now->tick == 0);
}

TEST(a_replay_from_older_rules_plays_as_a_ghost_on_its_track) {
  play_up_to("paper-02");
  show_trials();
  arena_t arena = {0};
  source_t source;
  EXPECT(source_read(&source, "tests/fixtures/replay-v1.json", &arena, &problems));
  game_watch(&game, source);
  arena_free(&arena);
  EXPECT_INT(SCREEN_REPLAY, game_screen(&game));
  EXPECT_INT(REPLAY_OTHER_RULES, PLAYBACK.verdict);
  for (int i = 0; i < PLAYBACK.replay.track_count; i++) {
    idle(REPLAY_TRACK_INTERVAL);
    vec_t foot = rect_foot(SHOWN.ghost.now->players[0].body.box);
    vec_t was = PLAYBACK.replay.track[i]; // recorded in a taller room
    EXPECT(foot.x == was.x && foot.y == int_min(was.y, SHOWN.stage->bounds.h));
  }
}

static void watch_made_up(const char *id, const char *more) {
  game_show_trials(&game);
  game_watch(&game, quoted("{'version':1,'rules':%d,'stage':'%s','stage_hash':0,'from':'gone',"
                           "'ticks':6,'final_hash':0,'inputs':[[6,0,0]],'checks':[0,0,0,0,0,0]%s}",
                           RULES_VERSION, id, more));
}

TEST(a_strangers_replay_is_refused_with_its_cause_or_kept_inside_the_room) {
  play_up_to("paper-02");
  show_trials();
  watch_made_up("paper-01", "");
  EXPECT_PROBLEM("track", &game.problems);
  watch_made_up("../world", ",'track':[0,0]");
  EXPECT_PROBLEM("stage: replay_of_unknown_room id=../world", &game.problems);
  EXPECT(game_screen(&game) == SCREEN_TRIALS && !game.side.room.stage);

  watch_made_up("paper-01", ",'track':[2147483647,-2147483648]");
  EXPECT_INT(REPLAY_OTHER_STAGE, PLAYBACK.verdict);
  idle(10);
  EXPECT(
      rect_overlaps(rect_grown(SHOWN.stage->bounds, 1, 1), SHOWN.ghost.now->players[0].body.box));
}

TEST(a_later_room_of_a_pack_can_be_watched) {
  arena_t arena = {0};
  source_t pack;
  EXPECT(source_read(&pack, "tests/fixtures/pack-v1.json", &arena, &problems));
  open_game();
  game_open_link(&game, pack.text);
  arena_free(&arena);
  progress_move(&game.own.progress, "hall", "in");
  EXPECT(session_enter_room(&game.own, &problems));
  idle(30);
  show_trials();
  game_watch_this_room(&game);
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_REPLAY, game_screen(&game), game.problems.text);
  EXPECT_INT(REPLAY_VERIFIED, PLAYBACK.verdict);
  EXPECT_ROOM("hall");
}

static int count_captions(void) {
  cJSON *view = view_of(&game).json;
  int count =
      cJSON_GetArraySize(cJSON_GetObjectItem(cJSON_GetObjectItem(view, "play"), "captions"));
  cJSON_Delete(view);
  return count;
}

TEST(a_trial_has_captions_of_its_own) {
  play_up_to("paper-05");
  game.settings.values[SETTING_CAPTIONS] = true;
  solve_room(NULL);
  int in_game = count_captions();
  EXPECT(in_game > 0);
  show_trials();
  game_start_trial(&game, "paper-05/west/east", "");
  EXPECT_INT(0, count_captions());
  controller_t controller = controller_begin(TRIAL.course.script, SHOWN.stage, SHOWN.now);
  while (game_screen(&game) == SCREEN_PLAY && !count_captions() && !controller.stuck) {
    input_t input = controller_step(&controller, SHOWN.stage, SHOWN.now);
    input.buttons |= INPUT_ADVANCE;
    game_tick(&game, input);
  }
  EXPECT(count_captions() > 0);
}
