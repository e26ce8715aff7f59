#include "campaign.h"

#include "replay/controller.h"

#include <stdlib.h>
#include <string.h>

game_t game;

// Reading every room is slow under the sanitizers, so one game hands its world graph on to the
// next.
void open_game(void) {
  world_graph_t world_graph = game.campaign.graph;
  game.campaign.graph = (world_graph_t){0};
  game_free(&game);
  game_start(&game, "build/assets");
  if (world_graph.loaded) {
    world_graph_free(&game.campaign.graph);
    game.campaign.graph = world_graph;
  } else {
    world_graph_free(&world_graph);
  }
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_TITLE, game_screen(&game), game.problems.text);
}

void solve_room(void (*each_tick)(void)) {
  const char *path = text_of("assets/solutions/%s.json", SHOWN.stage->id);
  solution_t solution;
  TEST_ASSERT_TRUE_MESSAGE(solution_load(&solution, path, &problems), problems.text);
  SHOWN.now->flags |= conditions_resolve(&solution.scripts->conditions, SHOWN.stage).flags;
  int goal = stage_find_thing(SHOWN.stage, solution.scripts->to);
  controller_t controller = controller_begin(solution.scripts, SHOWN.stage, SHOWN.now);
  while (!controller_has_reached(SHOWN.now, goal) && !controller.stuck) {
    game_tick(&game, controller_step(&controller, SHOWN.stage, SHOWN.now));
    if (each_tick) {
      each_tick();
    }
  }
  solution_free(&solution);
  TEST_ASSERT_TRUE_MESSAGE(controller_has_reached(SHOWN.now, goal), SHOWN.stage->id);
}

void play_to(const char *id) {
  TEST_ASSERT_TRUE_MESSAGE(playthrough_go(&(playthrough_t){&game}, id, false), game.problems.text);
}

void play_up_to(const char *id) {
  open_game();
  game_new(&game);
  play_to(id);
}

void continue_from(const char *save) {
  char *kept = strdup(save);
  open_game();
  bool offered = slots_offer(&game.slots, 0, kept, "");
  free(kept);
  EXPECT(offered);
  game_continue(&game);
  EXPECT_INT(SCREEN_PLAY, game_screen(&game));
}

void idle(int ticks) {
  for (int i = 0; i < ticks; i++) {
    game_tick(&game, (input_t){0});
  }
}

void show_trials(void) {
  game_pause(&game);
  game_show_trials(&game);
  EXPECT_INT(SCREEN_TRIALS, game_screen(&game));
}

// The first tick is what starts the clock.
void run_trial(const char *course, int dawdling) {
  game_start_trial(&game, course, "");
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_PLAY, game_screen(&game), course);
  controller_t controller = controller_begin(game.side.trial.course.script, SHOWN.stage, SHOWN.now);
  for (int tick = 0; tick < dawdling; tick++) {
    game_tick(&game, (input_t){.buttons = INPUT_ADVANCE});
  }
  while (game_screen(&game) == SCREEN_PLAY && !controller.stuck) {
    input_t input = controller_step(&controller, SHOWN.stage, SHOWN.now);
    input.buttons |= SHOWN.now->tick ? 0 : INPUT_ADVANCE;
    game_tick(&game, input);
  }
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_TRIALS, game_screen(&game), course);
}

const char *fixture_text(const char *name) {
  static arena_t arena;
  source_t source;
  EXPECT(source_read(&source, text_of("tests/fixtures/%s.json", name), &arena, &problems));
  return source.text;
}
