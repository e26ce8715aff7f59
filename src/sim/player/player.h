// Pica: the order in which the moves apply, running, flings, dying and coming back.
#pragma once

#include "sim/state.h"

// Puts the player at the room's checkpoint.
void player_start(const sim_t *sim);

void player_step(const sim_t *sim, input_t input);

// Ends whatever move the player is in, and sends them off at `velocity`.
void player_throw(const sim_t *sim, vec_t velocity);

void player_die(const sim_t *sim);

static inline void count_down(uint8_t *ticks) { *ticks -= *ticks > 0; }
