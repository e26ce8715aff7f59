// Cubes and their dispensers: sliding, being carried, and coming back when lost.
#pragma once

#include "sim/state.h"

void cubes_start(const sim_t *sim);
void cubes_step(const sim_t *sim, input_t input);

// The nearest cube that the player could pick up now, or NONE.
int cube_in_reach(const stage_t *stage, const room_t *room);

// Takes a cube out of the room, or the player's hands. It returns to where it began.
void cube_lose(const sim_t *sim, int cube);

static inline bool cube_is_lost(const room_t *room, int cube) {
  return !room->things[cube].body.present && room->player.carried != cube;
}
