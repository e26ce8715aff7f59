// The game's own build adds nothing to its loop, and the linker drops these calls.

#include "app/annex.h"

void annex_open(game_t *game, scene_t *scene) {
  (void)game;
  (void)scene;
}

input_t annex_steer(input_t input) { return input; }
void annex_follow(void) {}
bool annex_draw(void) { return false; }
