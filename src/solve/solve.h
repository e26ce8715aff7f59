// Searches the real simulation for a way across a room that a person could play.
//
// It goes back to a resting place that it has kept, tries a few moves at random, and keeps any
// resting place that is new. That can find a way, but never show that there is none.
#pragma once

#include "solve/hands.h"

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
  const room_t *origin; // as in course_t
} solve_request_t;

typedef struct {
  move_t moves[SOLUTION_MAX_MOVES]; // their things' ids are the stage's
  int move_count;
  int goal;      // the thing that it reaches
  int successes; // as hands_score has it; it has also passed on seeds that it was not fitted to
  int mechanics;
  const char *takes[STAGE_MAX_THINGS], *flags[STAGE_MAX_FLAGS];
  script_t script; // all that as a run, which points into this result
} solve_result_t;

bool solve(const solve_request_t *request, solve_result_t *result);
