// The dash and the super dash: straight, weightless, and no slower on the far side of a portal.
#pragma once

#include "sim/body.h"

static inline bool rush_is_on(const rush_t *rush) { return rush->ticks || rush->endless; }

// Sets the velocity of a player who is rushing, or charging to. False if they are not.
bool rush_step(const sim_t *sim, input_t input);

// Turns with a portal or a bounce, breaks a cracked wall, and ends at anything else.
void rush_follow(const sim_t *sim, motion_t motion);
