// Fizzlers: curtains that stop shots, destroy cubes and enemies, and close the portals of a player
// who passes.
#pragma once

#include "sim/state.h"

// Touches the one that a body has been moved over, if there is one.
void fizzler_catch_up(const sim_t *sim, body_ref_t who);
