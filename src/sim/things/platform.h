// Moving platforms: out along a path and back, with a pause at each end.
#pragma once

#include "sim/state.h"

void platforms_step(const sim_t *sim);
