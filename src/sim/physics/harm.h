// What the room and its enemies do to a body, whichever kind it is.
#pragma once

#include "sim/state.h"

// The part of a body that can be harmed: outside any pocket and, for the player, a little smaller.
rect_t harm_hurt_box(const room_t *room, int who);

// The player dies, a cube is lost, an enemy is beaten.
void harm_destroy(const sim_t *sim, int who);

// Costs one health, knocks the player away from `from`, and leaves a moment's invulnerability.
void harm_hurt_player(const sim_t *sim, vec_t from);

// Whether a body has met spikes or acid.
bool harm_in_terrain(const stage_t *stage, const room_t *room, int who);
