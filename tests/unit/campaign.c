#include "campaign.h"

#include "replay/controller.h"

#include <stdio.h>

game_t game;

void open_game(void) {
  game_free(&game);
  game_start(&game, "build/assets");
  TEST_ASSERT_EQUAL_MESSAGE(SCREEN_TITLE, game.screen, game.problems.text);
}

void solve_room(void (*each_tick)(void)) {
  char path[2 * NAME_SIZE];
  snprintf(path, sizeof path, "assets/solutions/%s.json", game.visit.stage->id);
  arena_t arena = {0};
  source_t source;
  solution_t solution = {0};
  bool read =
      source_read(&source, path, &arena, &problems) && solution_parse(&solution, source, &problems);
  controller_t controller = {.script = solution.scripts};
  while (read && game.visit.now->exit == NONE && !controller.stuck) {
    game_tick(&game, controller_step(&controller, game.visit.stage, game.visit.now));
    if (each_tick) {
      each_tick();
    }
  }
  solution_free(&solution);
  arena_free(&arena);
  TEST_ASSERT_TRUE_MESSAGE(game.visit.now->exit != NONE, path);
}

void idle(int ticks) {
  for (int i = 0; i < ticks; i++) {
    game_tick(&game, (input_t){0});
  }
}
