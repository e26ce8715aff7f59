// Push buttons, pressed with the grab key: on for a time, or else until they are pressed again.
#pragma once

#include "sim/state.h"

// The one that the player could press now, or NONE.
int switch_in_reach(const stage_t *stage, const room_t *room);

// Returns the input without the grab key, if a switch took it.
input_t switches_step(const sim_t *sim, input_t input);
