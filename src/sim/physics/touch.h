// What each body has come into, now that it has moved. Only where it is counts, so a teleport
// touches nothing that lies between the portals.
#pragma once

#include "sim/state.h"

void touch_step(const sim_t *sim);
