// The dash and the super dash: straight, weightless, and no slower on the far side of a portal.
#pragma once

#include "sim/physics/body.h"

static inline bool dash_is_on(const dash_t *dash) { return dash->ticks || dash->endless; }

// Sets the velocity of a player who is dashing, or charging to. False if they are not.
bool dash_step(const sim_t *sim, player_t *player, input_t input);

// Turns with a portal or a bounce, breaks a cracked wall, and ends at anything else.
void dash_follow(const sim_t *sim, player_t *player, motion_t motion);
