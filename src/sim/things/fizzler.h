// Fizzlers: sheets that close the player's portals, stop shots, and destroy cubes and enemies.
#pragma once

#include "sim/state.h"

void fizzler_touch(const sim_t *sim, int fizzler, int who);

// Touches the one that a body has been moved over, if there is one.
void fizzler_catch_up(const sim_t *sim, int who);
