// Hands drawing the room that is on show.
#pragma once

#include "draw/scene.h"
#include "screens/game.h"

room_view_t game_room_view(const game_t *game);

// As scene_prepare, but invalid art leads to the error screen. False while there is nothing to
// draw.
bool game_prepare_scene(game_t *game, scene_t *scene, camera_input_t input);
