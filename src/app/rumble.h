// What the gamepad feels of the game.
#pragma once

#include "game/game.h"

// Shakes it for the strongest thing that happened to the player in the last tick.
void rumble_follow(const game_t *game);
