// Whole games, played by input alone: to each ending, and for every achievement.

#include "campaign.h"
#include "replay/controller.h"
#include "session/talk.h"
#include "sim/cutscene.h"

#include <stdio.h>
#include <string.h>

#define STATISTIC(name) (game.own.progress.statistics.values[STATISTIC_##name])

static char pictures[512]; // each that has been on the screen, with a space after it

// A trigger's scene that locks is on the screen from the tick that the trigger is touched.
static void watch_the_story(void) {
  const stage_t *here = SHOWN.stage;
  const room_t *now = SHOWN.now;
  const command_t *picture = cutscenes_picture(here, now);
  size_t length = strlen(pictures);
  if (picture && !strstr(pictures, text_of("%s ", picture->name))) {
    snprintf(pictures + length, sizeof pictures - length, "%s ", picture->name);
  }
  EACH_OF_KIND (i, here, KIND_TRIGGER) {
    const cutscene_t *script = &here->cutscenes[here->things[i].cutscene];
    if (now->things[i].touched_at == now->tick && script->locks_controls &&
        !here->things[i].on_press && !room_flag(now, script->seen_flag)) {
      TEST_ASSERT_TRUE_MESSAGE(cutscenes_playing(here, now) == script, here->id);
    }
  }
}

// In the rooms that were visited: every picture that is not behind a lectern or a choice has been
// shown, and every line of a scene that is marked as seen is in the log.
static void expect_story_told(void) {
  for (const world_graph_room_t *it = game.campaign.graph.rooms;
       it < game.campaign.graph.rooms + game.campaign.graph.loaded; it++) {
    for (int i = 0; i < it->stage->cutscene_count; i++) {
      const cutscene_t *script = &it->stage->cutscenes[i];
      for (const command_t *command = script->commands;
           command < script->commands + script->command_count; command++) {
        EXPECT_NOT(talk_was_missed(&game.own.progress, it->stage, script, command));
        if (command->kind == COMMAND_SHOW && !script->repeats &&
            names_have(game.own.progress.visited, it->stage->id)) {
          EXPECT_TEXT(text_of("%s ", command->name), pictures);
        }
      }
    }
  }
}

static void finish(const char *choice, bool collecting_everything) {
  pictures[0] = '\0';
  bool played = playthrough_go(&(playthrough_t){&game, watch_the_story, .chooses = choice}, NULL,
                               collecting_everything);
  TEST_ASSERT_TRUE_MESSAGE(played, game.problems.text);
}

static void expect_ending(const char *name) {
  EXPECT_INT(SCREEN_END, game_screen(&game));
  TEST_ASSERT_EQUAL_STRING(name, cutscenes_command(SHOWN.stage, SHOWN.now)->name);
  EXPECT_TEXT(text_of("\"ending.%s\"", name), save_to_continue(&game));
}

static int options_on_offer(void) {
  return cutscenes_options(SHOWN.stage, SHOWN.now, (const command_t *[MOST_OPTIONS]){0});
}

// Played once, and then continued from its save.
static void come_to_the_last_fight(void) {
  static char *save;
  if (!save) {
    play_up_to("bind-13");
    save = strdup(save_to_continue(&game));
  }
  continue_from(save);
}

// Walks into the last arena and stands there until asked whether to try again.
static void lose_the_last_fight(void) {
  for (int tick = 0; tick < 120 * TICKS_PER_SECOND && !options_on_offer(); tick++) {
    bool outside = SHOWN.now->players[0].body.box.x < 12 * CELL;
    game_tick(&game, (input_t){.move = outside, .buttons = INPUT_SKIP});
  }
  EXPECT_INT(2, options_on_offer());
}

static void accept_correction(void) {
  game_tick(&game, (input_t){.buttons = 2 * INPUT_OPTION});
  game_tick(&game, (input_t){.buttons = INPUT_SKIP});
}

TEST(g1_one_run_goes_from_a_new_game_to_stopping_the_press_and_can_be_played_on) {
  open_game();
  game_new(&game);
  finish("choice.print", false); // which is not offered without the hidden room
  expect_ending("stopped");
  expect_story_told();
  EXPECT_TEXT("ending-stopped ", pictures);
  EXPECT_INT(0, STATISTIC(DEATHS));
  EXPECT_INT(EVERY_ABILITY, game.own.progress.abilities);
  continue_from(save_to_continue(&game));
  play_to("ink-01");
}

TEST(losing_the_last_fight_offers_a_retry_or_correction_and_either_can_go_on_to_win) {
  come_to_the_last_fight();
  lose_the_last_fight();
  game_tick(&game, (input_t){.buttons = INPUT_OPTION});
  EXPECT_NOT(cutscenes_lock_controls(SHOWN.stage, SHOWN.now));
  lose_the_last_fight();
  accept_correction();
  expect_ending("corrected");
  game_resume(&game);
  game_restart_room(&game);
  finish("choice.stop", false);
  expect_ending("stopped");
}

static void expect_all_found(const char *collection) {
  cJSON *collections = collections_view_of(&game.own).json;
  const cJSON *share = cJSON_GetObjectItem(collections, collection);
  int found = cJSON_GetArrayItem(share, 0)->valueint;
  int all = cJSON_GetArrayItem(share, 1)->valueint;
  cJSON_Delete(collections);
  EXPECT(all > 0);
  TEST_ASSERT_EQUAL_INT_MESSAGE(all, found, collection);
}

TEST(one_run_collects_everything_and_prints_the_edition) {
  open_game();
  game_new(&game);
  finish("choice.print", true);
  expect_ending("printed");
  expect_story_told();
  EXPECT_TEXT("ending-printed ", pictures);
  EXPECT_INT(0, STATISTIC(DEATHS));
  expect_all_found("rooms");
  expect_all_found("errata");
  expect_all_found("lamps");
}

// By the run of its solution that has no portals.
static void perform_feat(const achievement_t *feat) {
  const world_graph_room_t *place =
      &game.campaign.graph.rooms[world_find_room(&game.campaign.world, feat->room)];
  play_to(place->stage->things[stage_find_thing(place->stage, feat->from)].to_room);
  play_to(feat->room);
  for (int i = 0; i < place->solution.script_count; i++) {
    const script_t *run = &place->solution.scripts[i];
    if (strcmp(run->conditions.from, feat->from) == 0 && strcmp(run->to, feat->to) == 0 &&
        !(run->conditions.abilities & BOTH_PORTALS)) {
      TEST_ASSERT_TRUE_MESSAGE(playthrough_run(&(playthrough_t){&game}, run), game.problems.text);
      return;
    }
  }
}

static void play_moves(const move_t *moves, int count) {
  script_t script = {.moves = moves, .move_count = count};
  controller_t controller = controller_begin(&script, SHOWN.stage, SHOWN.now);
  while (!controller.stuck) {
    game_tick(&game, controller_step(&controller, SHOWN.stage, SHOWN.now));
  }
}

static void fall_for_ever(void) {
  static const move_t MOVES[] = {{MOVE_WALK, .x = 7 * CELL},
                                 {MOVE_SHOOT, .portal = 0, .at = {10 * CELL, 16 * CELL}},
                                 {MOVE_WALK, .x = 8 * CELL},
                                 {MOVE_SHOOT, .portal = 1, .at = {10 * CELL, 2 * CELL}},
                                 {MOVE_WALK, UNTIL_TELEPORTED, .x = 10 * CELL}};
  play_to("paper-09");
  play_moves(MOVES, COUNT_OF(MOVES));
  idle(60 * TICKS_PER_SECOND);
  game_restart_room(&game);
}

static void walk_into_the_pit(void) {
  play_to("paper-01");
  for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
    game_tick(&game, (input_t){.move = -1});
  }
}

TEST(every_achievement_is_earned_by_play) {
  come_to_the_last_fight();
  for (int i = 0; i < game.campaign.achievements.count;
       i++) { // none of the feats comes by the usual way
    const achievement_t *achievement = &game.campaign.achievements.list[i];
    EXPECT_NOT(achievement->room &&
               progress_has_flag(&game.own.progress, ACHIEVEMENT_FLAG, achievement->id));
  }
  lose_the_last_fight();
  accept_correction();
  for (int ending = 0; ending < 2; ending++) {
    game_resume(&game);
    game_restart_room(&game);
    finish(ending ? "choice.stop" : "choice.print", !ending);
  }
  game_resume(&game);
  for (int i = 0; i < game.campaign.achievements.count; i++) {
    if (game.campaign.achievements.list[i].room) {
      perform_feat(&game.campaign.achievements.list[i]);
    }
  }
  fall_for_ever();
  walk_into_the_pit();
  for (int i = 0; i < game.campaign.achievements.count; i++) {
    const char *id = game.campaign.achievements.list[i].id;
    TEST_ASSERT_TRUE_MESSAGE(progress_has_flag(&game.own.progress, ACHIEVEMENT_FLAG, id), id);
  }
}

TEST(practice_earns_nothing) {
  open_game();
  game_practise(&game, "paper-02");
  solve_room(NULL);
  EXPECT(STATISTIC(TELEPORTS) > 0);
  EXPECT_INT(0, progress_count_flags(&game.own.progress, ACHIEVEMENT_FLAG));
}

TEST(talk_that_is_skipped_can_be_read_in_the_log_after_loading) {
  open_game();
  game_new(&game);
  idle(2);
  game_tick(&game, (input_t){.buttons = INPUT_SKIP});
  game_pause(&game);
  continue_from(save_to_continue(&game));
  EXPECT_INT(2, game.own.progress.log_count);
  TEST_ASSERT_EQUAL_STRING("paper-01.b", game.own.progress.log[1].line);
}

TEST(talk_that_a_restart_cuts_short_is_in_the_log) {
  open_game();
  game_new(&game);
  idle(2);
  EXPECT(game.own.progress.log_count < 2);
  game_restart_room(&game);
  EXPECT_INT(2, game.own.progress.log_count);
}

TEST(marks_sent_back_at_the_proofreader_are_not_counted_as_enemies) {
  open_game();
  game_practise(&game, "bind-13");
  solve_room(NULL);
  int beaten = 0;
  EACH_ENEMY (enemy, SHOWN.stage) {
    beaten += SHOWN.now->things[enemy].on;
  }
  EXPECT_INT(beaten, STATISTIC(BEATEN));
}
