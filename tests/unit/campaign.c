#include "campaign.h"

#include "game/saves.h"
#include "replay/controller.h"

#include <stdlib.h>
#include <string.h>

game_t game;

// Reading every room is slow under the sanitizers, so one game hands its world graph on to the
// next.
void open_game(void) {
  world_graph_t world_graph = game.world_graph;
  game.world_graph = (world_graph_t){0};
  game_free(&game);
  game_start(&game, "build/assets");
  if (world_graph.loaded) {
    world_graph_free(&game.world_graph);
    game.world_graph = world_graph;
  } else {
    world_graph_free(&world_graph);
  }
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_TITLE, game.screen, game.problems.text);
}

void solve_room(void (*each_tick)(void)) {
  const char *path = text_of("assets/solutions/%s.json", game.visit.stage->id);
  solution_t solution;
  TEST_ASSERT_TRUE_MESSAGE(solution_load(&solution, path, &problems), problems.text);
  game.visit.now->flags |=
      conditions_resolve(&solution.scripts->conditions, game.visit.stage).flags;
  int goal = stage_find_thing(game.visit.stage, solution.scripts->to);
  controller_t controller = controller_begin(solution.scripts, game.visit.stage, game.visit.now);
  while (!controller_has_reached(game.visit.now, goal) && !controller.stuck) {
    game_tick(&game, controller_step(&controller, game.visit.stage, game.visit.now));
    if (each_tick) {
      each_tick();
    }
  }
  solution_free(&solution);
  TEST_ASSERT_TRUE_MESSAGE(controller_has_reached(game.visit.now, goal), game.visit.stage->id);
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
  bool offered = saves_offer(&game, 0, kept, "");
  free(kept);
  EXPECT(offered);
  game_continue(&game);
  EXPECT_INT(SCREEN_PLAY, game.screen);
}

void idle(int ticks) {
  for (int i = 0; i < ticks; i++) {
    game_tick(&game, (input_t){0});
  }
}
