// The players: the order in which the moves apply, running, flings, dying and coming back. They
// pass through each other.
#pragma once

#include "sim/state.h"

// Puts a player at an entrance, which becomes their checkpoint.
void player_start(const sim_t *sim, player_t *player, int entrance);

void players_step(const sim_t *sim);

// Ends whatever move the player is in, and sends them off at `velocity`.
void player_throw(const sim_t *sim, player_t *player, vec_t velocity);

// They come back alone. The room is put back as well only if nobody else is about in it.
void player_die(const sim_t *sim, player_t *player);

// Takes a player out of a room that goes on without them. Their portals and their cube stay.
void player_leave(const sim_t *sim, player_t *player);

// The present player whose centre is nearest. The first wins a tie, and stands in if none is.
const player_t *players_nearest(const room_t *room, vec_t point);

static inline bool players_any_present(const room_t *room) {
  EACH_PLAYER (player, room) {
    if (player->body.present) {
      return true;
    }
  }
  return false;
}

static inline input_t *player_input(const sim_t *sim, const player_t *player) {
  return &sim->inputs[player_index(sim->room, player)];
}

static inline void count_down(uint8_t *ticks) { *ticks -= *ticks > 0; }
