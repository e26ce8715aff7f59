// A trial or a replay beside the player's own game, and the times that trials keep.

#include "../support/stray.h"
#include "campaign.h"

#include "sim/cutscene.h"

#include <stdlib.h>
#include <string.h>

#define COURSE "paper-02/west/east"

static const char *shown(const char *part) {
  static char *text;
  cJSON *view = view_of(&game).json;
  free(text);
  text = cJSON_PrintUnformatted(cJSON_GetObjectItem(view, part));
  cJSON_Delete(view);
  return text ? text : "";
}

static hash_t hash_of_menu(void (*open)(game_t *it), const char *part) {
  open(&game);
  EXPECT(*shown(part));
  hash_t hash = hash_text(HASH_START, shown(part));
  game_go_back(&game);
  return hash;
}

static int count_mapped_rooms(void) {
  game_show_map(&game);
  cJSON *map = cJSON_Parse(shown("map"));
  int count = cJSON_GetArraySize(cJSON_GetObjectItem(map, "rooms"));
  cJSON_Delete(map);
  return count;
}

TEST(in_a_trial_the_map_and_the_journal_are_the_players_own) {
  play_up_to("paper-07");
  hash_t journal = hash_of_menu(game_show_journal, "journal");
  hash_t collections = hash_of_menu(game_show_map, "collections");
  show_trials();
  game_start_trial(&game, COURSE, "");
  EXPECT(journal == hash_of_menu(game_show_journal, "journal"));
  EXPECT(collections == hash_of_menu(game_show_map, "collections"));
  EXPECT_INT(7, count_mapped_rooms());
  EXPECT_TEXT("\"room\":\"paper-02\"", shown("map"));
  EXPECT(!strstr(shown("map"), "\"open\":true"));
}

TEST(a_pack_s_journal_counts_nothing_of_the_campaign) {
  open_game();
  game_open_link(&game, fixture_text("pack-v1"));
  game_show_journal(&game);
  EXPECT_TEXT("\"errata\":[],\"achievements\":[]", shown("journal"));
  TEST_ASSERT_EQUAL_STRING("", shown("collections"));
  progress_set_flag(&game.own.progress, ERRATUM_FLAG, "4");
  EXPECT_TEXT("\"id\":\"erratum.4\"", shown("journal"));
}

TEST(a_pack_s_last_room_is_not_offered_in_the_story_and_its_bench_promises_nothing) {
  open_game();
  game_open_link(&game, quoted("{'version':1,'rooms':[{'version':1,'id':'a','grid':['.......E','.S."
                               ".B..E','########'],'things':["
                               "{'kind':'start','at':'S'},{'kind':'bench','id':'b','at':'B'},{'"
                               "kind':'exit','at':'E','to':'a/b'}]}]}")
                            .text);
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
  for (int tick = 0; tick < 100; tick++) {
    game_tick(&game, (input_t){.move = 1});
  }
  EXPECT(game.records.last_run.ticks && game.own.progress.benches.count);
  EXPECT_INT(0, game.own.notices.count);
  game_show_title(&game);
  EXPECT_INT(0, game.records.last_run.ticks);
}

TEST(a_trial_is_left_from_its_pause_menu) {
  play_up_to("paper-03");
  show_trials();
  game_start_trial(&game, COURSE, "");
  game_pause(&game);
  EXPECT_TEXT("trial", shown("mode"));
  game_leave_trial(&game);
  EXPECT_INT(SCREEN_PAUSE, game_screen(&game));
  EXPECT_TEXT("story", shown("mode"));
  EXPECT_ROOM("paper-03");
}

static int options_on_offer(void) {
  return cutscenes_options(SHOWN.stage, SHOWN.now, (const command_t *[MOST_OPTIONS]){0});
}

TEST(accepting_correction_in_the_last_fights_trial_starts_it_again) {
  continue_from(fixture_text("save-v2"));
  show_trials();
  game_start_trial(&game, "bind-13/west/east", "");
  for (int tick = 0; tick < 120 * TICKS_PER_SECOND && !options_on_offer(); tick++) {
    game_tick(&game, (input_t){.move = SHOWN.now->players[0].body.box.x < 12 * CELL});
  }
  EXPECT_INT(2, options_on_offer());
  game_tick(&game, (input_t){.buttons = 2 * INPUT_OPTION});
  idle(5);
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
  EXPECT_INT(0, game_clock(&game));
  EXPECT_NOT(cutscenes_lock_controls(SHOWN.stage, SHOWN.now));
  EXPECT_NOT(progress_has_flag(&game.own.progress, ENDING_FLAG, "corrected"));
}

TEST(the_rival_comes_back_when_a_hint_is_closed) {
  play_up_to("paper-03");
  show_trials();
  run_trial(COURSE, 30);
  int best = game.side.trial.result;
  game_start_trial(&game, COURSE, "");
  game_tick(&game, (input_t){.move = 1});
  idle(20);
  do {
    ask_for_step(&game);
    idle(SHOWN.hint.holds_room ? TICKS_PER_SECOND : 0);
  } while (SHOWN.hint.holds_room);
  EXPECT(SHOWN.ghost.now && SHOWN.ghost.length == best);
  EXPECT_INT(21, SHOWN.ghost.now->tick);
}

TEST(a_best_time_from_before_a_room_changed_is_shown_and_is_not_the_one_to_beat) {
  play_up_to("paper-03");
  records_merge(&game.records, "{\"best\":{\"" COURSE "@0000abcd\":7}}");
  show_trials();
  EXPECT_TEXT("\"best\":0,\"assisted\":false,\"earlier\":7", shown("trials"));
  run_trial(COURSE, 0);
  EXPECT_TEXT(text_of("\"best\":%d,\"assisted\":false,\"earlier\":0", game.side.trial.result),
              shown("trials"));
  EXPECT(game.records.best_run.needs_keeping);
  EXPECT_INT(7, records_best(&game.records, COURSE "@0000abcd"));
}

TEST(a_time_from_the_first_release_is_filed_by_the_room_that_its_run_was_in) {
  play_up_to("paper-03");
  const char *ghost = fixture_text("replay-rules-2");
  replay_t run;
  EXPECT(replay_parse(&run, source_of_text("", ghost), &problems));
  int ticks = run.ticks;
  replay_free(&run);
  records_merge(&game.records,
                text_of("{\"best\":{\"" COURSE "\":%d,\"assisted:" COURSE "\":%d}}", ticks, ticks));
  game.records.needs_keeping = false;
  game_migrate_time(&game, COURSE, ghost);
  EXPECT_NOT(game.records.needs_keeping);
  show_trials();
  EXPECT_TEXT(text_of("\"best\":%d,\"assisted\":true", ticks), shown("trials"));
  EXPECT_TEXT("\"ghostKey\":\"ghost:" COURSE "\"", shown("trials"));
}

TEST(a_time_from_the_first_release_that_has_no_run_counts_for_the_room_as_it_is) {
  play_up_to("paper-03");
  records_merge(&game.records, "{\"best\":{\"" COURSE "\":7,\"../world/a/b\":7}}");
  game_migrate_time(&game, COURSE, "");
  game_migrate_time(&game, "../world/a/b", "");
  show_trials();
  EXPECT_TEXT("\"best\":7,", shown("trials"));
}

TEST(a_replay_is_watched_from_the_title_and_takes_no_slot) {
  open_game();
  game_watch(&game, source_of_text("", fixture_text("replay-fixed")));
  EXPECT_INT(SCREEN_REPLAY, game_screen(&game));
  idle(100);
  game_go_back(&game);
  EXPECT_INT(SCREEN_TITLE, game_screen(&game));
  EXPECT(game.slots.serial == 0 && !game.slots.is_open);
  game_watch(&game, source_of_text("", "{}"));
  EXPECT(game_screen(&game) == SCREEN_ERROR && game.problems.count);
}
