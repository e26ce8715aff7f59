// Things that act when a player reaches them: exits, checkpoints, pickups, errata and triggers.
#pragma once

#include "sim/state.h"

void places_start(const sim_t *sim);
// Takes an erratum, or puts out an inspection lamp.
void places_collect(const sim_t *sim, int prize);

void places_touch(const sim_t *sim, int index, player_t *player);

// A player is in an exit. While a cutscene has the controls, they wait there for it to end. The
// room ends with the last player to leave, by that one's exit.
void places_leave(const sim_t *sim, int exit, player_t *player);
