// Whole games, played by input alone: to each ending, and for every achievement.

#include "campaign.h"
#include "game/journal.h"
#include "sim/boss.h"
#include "sim/cutscene.h"

#include <stdlib.h>
#include <string.h>

#define STATISTIC(name) (game.progress.statistics.values[STATISTIC_##name])

static void finish(const char *choice, bool collecting_everything) {
  bool played =
      playthrough_go(&(playthrough_t){&game, .chooses = choice}, NULL, collecting_everything);
  TEST_ASSERT_TRUE_MESSAGE(played, game.problems.text);
}

static void expect_ending(const char *name) {
  EXPECT_INT(SCREEN_END, game.screen);
  TEST_ASSERT_EQUAL_STRING(name, cutscenes_command(game.visit.stage, game.visit.now)->name);
  EXPECT_TEXT(text_of("\"ending.%s\"", name), game.save);
}

static int options_on_offer(void) {
  return cutscenes_options(game.visit.stage, game.visit.now, (const command_t *[MOST_OPTIONS]){0});
}

// Walks into the last arena and stands there until asked whether to try again.
static void lose_the_last_fight(void) {
  for (int tick = 0; tick < 120 * TICKS_PER_SECOND && !options_on_offer(); tick++) {
    bool outside = game.visit.now->player.body.box.x < 12 * CELL;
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
  EXPECT_INT(0, STATISTIC(DEATHS));
  EXPECT_INT(EVERY_ABILITY, game.progress.abilities);
  continue_from(game.save);
  play_to("ink-01");
}

TEST(losing_the_last_fight_offers_a_retry_or_correction_and_either_can_go_on_to_win) {
  play_up_to("bind-13");
  lose_the_last_fight();
  game_tick(&game, (input_t){.buttons = INPUT_OPTION});
  EXPECT_NOT(cutscenes_lock_controls(game.visit.stage, game.visit.now));
  lose_the_last_fight();
  accept_correction();
  expect_ending("corrected");
  game_resume(&game);
  game_restart_room(&game);
  finish("choice.stop", false);
  expect_ending("stopped");
}

static void play_run(const char *room_id, const char *from, const char *moves, const char *to) {
  play_to(room_id);
  EXPECT(strcmp(game.progress.entrance, from) == 0);
  solution_t solution;
  source_t source = quoted(
      "{'version':1,'stage':'s','runs':[{'to':'%s','abilities':['double-jump'],'moves':[%s]}]}", to,
      moves);
  TEST_ASSERT_TRUE_MESSAGE(solution_parse(&solution, source, &problems), problems.text);
  bool played = playthrough_run(&(playthrough_t){&game}, solution.scripts);
  solution_free(&solution);
  TEST_ASSERT_TRUE_MESSAGE(played, game.problems.text);
}

TEST(one_run_collects_everything_prints_the_edition_and_earns_every_achievement) {
  open_game();
  game_new(&game);
  finish("choice.print", true);
  expect_ending("printed");
  cJSON *collections = journal_collections(&game);
  char *text = json_finish(collections);
  puts(text);
  puts(game.save);
  free(text);
}
