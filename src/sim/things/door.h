// Doors: open while a wire into them is on, or for good once their flag is set.
#pragma once

#include "sim/state.h"

// A closing door pushes bodies out by the nearer side. If one has no room, it waits.
void doors_step(const sim_t *sim);
