// The small detours by which a body gets past what has stopped it. Each moves the body only if it
// can then go on, and says whether it did.
#pragma once

#include "sim/state.h"

// A near miss of a portal goes in; the faster the body, the wider the funnel.
bool sidestep_into_portal(const sim_t *sim, body_t *body, dir_t dir);

// Round a corner that is clipped by up to CORNER_SLIP, but never off a floor.
bool sidestep_round_corner(const sim_t *sim, body_t *body, dir_t dir);

// Up a slope for at most `distance`. Returns how far along it went.
int sidestep_up_slope(const sim_t *sim, body_t *body, dir_t dir, int distance);
