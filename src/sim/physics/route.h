// Finds a way round walls for a body that fits in one cell, looking only a short way about it.
#pragma once

#include "sim/state.h"

// The cell to go to next, on the shortest way from `from` to `goal`, or else to the nearest cell
// that can be reached.
vec_t route_next_cell(const stage_t *stage, const room_t *room, vec_t from, vec_t goal);
