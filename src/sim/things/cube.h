// Cubes and their dispensers: sliding, being carried, and coming back when lost.
#pragma once

#include "sim/state.h"

// Gives a cube in reach to each player with free hands who presses the grab key.
void cubes_pick_up(const sim_t *sim);

// The nearest cube that this player could pick up now, or NONE. One that is carried is not.
int cube_in_reach(const stage_t *stage, const room_t *room, const player_t *player);

// Lets go of the cube that this player is carrying.
void cube_drop(const sim_t *sim, player_t *player);

// Takes a cube out of the room, or its carrier's hands. It returns to where it began.
void cube_lose(const sim_t *sim, int cube);

// The one player who is carrying it, or NULL.
static inline player_t *cube_carrier(const room_t *room, int cube) {
  EACH_PLAYER (player, room) {
    if (player->carried == cube) {
      return player;
    }
  }
  return NULL;
}

static inline bool cube_is_lost(const room_t *room, int cube) {
  return !room->things[cube].body.present && !cube_carrier(room, cube);
}
