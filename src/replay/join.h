// Looks for a way on from a room in mid-play, by trying to join known runs at each of their
// footholds, the latest first. It works a slice at a time, and reads no clock.
#pragma once

#include "replay/follower.h"

enum { JOIN_MAX_RUNS = 4 };

// What a way has to do.
typedef struct {
  int goal;                     // a thing; NONE if nobody knows where the room leads
  bool wants[STAGE_MAX_THINGS]; // things that must be on by then
  const known_run_t *runs[JOIN_MAX_RUNS];
  int run_count;
} errand_t;

// Inputs that go on from the room. Unless they arrive, they go as far as a hit on a boss.
typedef struct {
  input_t *inputs;
  int length;
  int mechanics;
  bool arrives;
  bool is_harmed; // more than the run that it follows
} way_on_t;

// It must not be moved once it has begun.
typedef struct {
  const errand_t *errand;
  const stage_t *stage;
  room_t *origin, *room;
  int round, run, foothold, manner; // which try is next
  bool is_trying;
  follower_t follower;
  way_on_t tried;
  int harm;
  way_on_t hit; // how much of `tried` had been played at its last hit on a boss
  int slices;
  bool is_done;
  way_on_t found; // of no length, until there is one
} join_t;

// The errand and its runs must outlive the join.
void join_begin(join_t *join, const errand_t *errand, const stage_t *stage, const room_t *room);

// A few milliseconds' work, unless it is done.
void join_work(join_t *join);

void join_end(join_t *join);

bool errand_is_done(const errand_t *errand, const stage_t *stage, const room_t *room);

// The first thing that the errand still wants, or NONE.
int errand_next_want(const errand_t *errand, const stage_t *stage, const room_t *room);
