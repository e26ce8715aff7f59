// Hanging ropes: caught in the air, pumped by steering, and let go of with the swing's speed.
#pragma once

#include "sim/state.h"

static inline vec_t rope_anchor(const thing_t *rope) {
  return (vec_t){rect_centre(rope->box).x, rope->box.y};
}

// The one player who is hanging from it, or NULL.
static inline const player_t *rope_holder(const room_t *room, int rope) {
  EACH_PLAYER (player, room) {
    if (player->rope == rope) {
      return player;
    }
  }
  return NULL;
}

// Sets the velocity of a player who is hanging. False if they are not, or have just let go.
bool rope_swing(const sim_t *sim, player_t *player, input_t input);

void rope_let_go(const sim_t *sim, player_t *player);
