// Crumbling platforms: they give way soon after any body stands on them, and come back when
// there is room.
#pragma once

#include "sim/state.h"

void crumbling_step(const sim_t *sim);
