// What a build adds to the game's loop: workshop.c in the workshop's, and no_editor.c in the
// game's.
#pragma once

#include "draw/scene.h"
#include "screens/game.h"

void editor_hook_open(game_t *game, scene_t *scene);

// Sees the input for each tick, and gives the one to play.
input_t editor_hook_steer(input_t input);

// After a frame's ticks, before the page is told of them.
void editor_hook_follow(void);

// True if it has drawn the frame, in place of the game.
bool editor_hook_draw(void);
