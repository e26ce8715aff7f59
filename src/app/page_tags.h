// Hands the page the parts of the room to name, whenever they or their places change.
#pragma once

#include "draw/scene.h"
#include "screens/game.h"

void page_tags_follow(const scene_t *scene, const game_t *game);
