// What moving solids do to the bodies that they meet.
#pragma once

#include "sim/state.h"

// Moves a solid thing. It carries what stands on it, and pushes what is in its way; a body that
// cannot be pushed, or slipped out at a corner, is crushed.
void solid_move(const sim_t *sim, int thing, vec_t by);

// Whether no body is in `box`.
bool solid_has_room(const sim_t *sim, rect_t box);
