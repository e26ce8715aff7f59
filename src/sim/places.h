// Things that act when the player reaches them: exits, checkpoints, pickups and triggers.
#pragma once

#include "sim/state.h"

void places_start(const sim_t *sim);
void places_touch(const sim_t *sim, int index);
