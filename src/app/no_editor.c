// The game's own build adds nothing to its loop, and the linker drops these calls.

#include "app/editor_hooks.h"

void editor_hook_open(game_t *game, scene_t *scene) {
  (void)game;
  (void)scene;
}

input_t editor_hook_steer(input_t input) { return input; }
void editor_hook_follow(void) {}
bool editor_hook_draw(void) { return false; }
