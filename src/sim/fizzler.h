// Fizzlers: sheets that close the player's portals, stop shots, and destroy cubes and enemies.
#pragma once

#include "sim/state.h"

void fizzler_touch(const sim_t *sim, int fizzler, int who);
