// Things that act when the player reaches them: exits, checkpoints, pickups, errata and triggers.
#pragma once

#include "sim/state.h"

void places_start(const sim_t *sim);
// Takes an erratum, or puts out an inspection lamp.
void places_collect(const sim_t *sim, int prize);

void places_touch(const sim_t *sim, int index);

// The player is in an exit. While a cutscene has the controls, they wait there for it to end.
void places_leave(const sim_t *sim, int exit);
