// Push buttons, pressed with the grab key: on for a time, or else until they are pressed again.
#pragma once

#include "sim/state.h"

// The one that this player could press now, or NONE.
int switch_in_reach(const stage_t *stage, const room_t *room, const player_t *player);
