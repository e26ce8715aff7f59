// Pica: running, the charged jump, flings, dying and coming back.
#pragma once

#include "sim/state.h"

// Puts the player at the room's checkpoint.
void player_start(const sim_t *sim);

void player_step(const sim_t *sim, input_t input);
