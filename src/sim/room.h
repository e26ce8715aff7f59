// The game as a pure function: next state = step(state, stage, input).
#pragma once

#include "sim/state.h"

// All that a room is told about the world outside it.
typedef struct {
  int entrance;
  int abilities;
  uint64_t flags;
  assists_t assists;
  int extra_players; // besides the first, up to MAX_PLAYERS in all. They share the entrance.
} room_start_t;

// The bytes that this state is using: all that a snapshot needs.
size_t room_size(const room_t *room, const stage_t *stage);

// The most bytes that any state of the stage uses.
size_t room_capacity(const stage_t *stage);

// Room for one state, not yet started. The caller frees it.
room_t *room_allocate(const stage_t *stage);

void room_start(room_t *room, const stage_t *stage, room_start_t start);
void room_copy(room_t *to, const room_t *from, const stage_t *stage);

// One tick, with an input for each player. Once they have all left, it changes nothing.
void room_step(room_t *room, const stage_t *stage, const input_t *inputs, events_t *events);

hash_t room_hash(const room_t *room, const stage_t *stage);
