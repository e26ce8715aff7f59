// Things that act when a player reaches them: exits, checkpoints, pickups, errata and triggers.
#pragma once

#include "sim/state.h"

// Takes an erratum, or puts out an inspection lamp.
void places_collect(const sim_t *sim, int prize);
