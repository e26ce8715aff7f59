// Things that act when the player reaches them: exits, checkpoints, pickups, errata and triggers.
#pragma once

#include "sim/state.h"

void places_start(const sim_t *sim);
// Takes an erratum, or puts out an inspection lamp.
void places_collect(const sim_t *sim, int prize);

void places_touch(const sim_t *sim, int index);
