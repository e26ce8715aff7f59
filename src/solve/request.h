// What a search is asked for.
#pragma once

#include "base/random.h"
#include "solve/pilot.h"

typedef struct {
  int places;
  int64_t ticks;
  int waypoints; // the most that any place has passed
} solve_progress_t;

typedef struct {
  const stage_t *stage;
  room_start_t start;
  int goal, forbidden; // as in course_t
  path_t waypoints;    // that the player's centre might pass, in order
  random_t seed;
  // Asked throughout, smoothing and examining included; the search has no clock of its own.
  bool (*goes_on)(void *context, solve_progress_t progress);
  void *context;
  const room_t *origin;  // as in course_t
  const script_t *known; // a run of the room that the way might join; or NULL
} solve_request_t;
