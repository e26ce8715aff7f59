// What it is to solve a room or a pack: the one definition, which docs/sharing.md puts in words.
#pragma once

#include "sim/room.h"

enum { GOAL_MAX_ROOMS = 64 };

// Pickups, errata, lamps and bosses.
typedef struct {
  int won;  // in this play, not held from its start
  int left; // still to be had
} prizes_t;

typedef struct {
  const char *to_room, *to_entrance;
  int doorway;    // exits that touch are one, and go by the first of them
  bool is_way_in; // of a doorway's first: play begins there, or another exit leads there
  bool leads_on;  // to one of the goal's rooms
} goal_exit_t;

typedef struct {
  const char *id;
  goal_exit_t *exits;
  range_t exit_things;
  names_t entrances; // by thing; "" for one that is none
  bool has_ending;
  int prize_count;
  uint64_t leads_to; // rooms, as bits
} goal_room_t;

typedef struct {
  goal_room_t rooms[GOAL_MAX_ROOMS]; // play begins in the first
  int room_count, prize_count;
  bool has_way_out, has_ending;
  uint64_t reached; // the rooms that exits lead to from the first
} goal_t;

// Give a zeroed goal each room in turn, and then settle it. It keeps nothing of the stages.
void goal_add_room(goal_t *goal, const stage_t *stage, arena_t *arena);
void goal_settle(goal_t *goal, int entrance);

// Both, for a room by itself.
goal_t *goal_of_stage(const stage_t *stage, int entrance, arena_t *arena);

// `exit` is a thing of that room. One that leads on to a room of the goal is neither.
bool goal_is_way_in(const goal_t *goal, int room, int exit);
bool goal_is_way_out(const goal_t *goal, int room, int exit);

static inline int goal_doorway(const goal_t *goal, int room, int exit) {
  return goal->rooms[room].exits[exit - goal->rooms[room].exit_things.first].doorway;
}

static inline bool goal_is_whole(const goal_t *goal) {
  return __builtin_popcountll(goal->reached) == goal->room_count;
}

// With no way out and no ending, it is about its prizes.
static inline bool goal_is_dead_end(const goal_t *goal) {
  return !goal->has_way_out && !goal->has_ending;
}

static inline bool goal_can_be_met(const goal_t *goal) {
  return !goal_is_dead_end(goal) || goal->prize_count;
}

// Whether play is at its end, now that the goal's room `index` is as `room`. `prizes` are those of
// all its rooms.
bool goal_is_met(const goal_t *goal, int index, const stage_t *stage, const room_t *room,
                 prizes_t prizes);

prizes_t goal_count_prizes(const stage_t *stage, const room_t *room);

// Whether the thing has come on in this stay, and is of a kind that a solution `takes`.
bool goal_has_taken(const stage_t *stage, const room_t *room, int thing);

// The rooms that can be come to from the first, given where each leads.
uint64_t rooms_reached(const uint64_t *leads_to, int count);
