// Decides whether a way that a search has found is sure enough in unsteady hands to be its result.
#pragma once

#include "solve/hands.h"

typedef struct {
  move_t moves[SOLUTION_MAX_MOVES]; // their things' ids are the stage's
  int move_count;
  int goal;      // the thing that it reaches
  int successes; // as hands_score has it; it has also passed on seeds that it was not fitted to
  int mechanics;
  const char *takes[STAGE_MAX_THINGS], *flags[STAGE_MAX_FLAGS];
  script_t script; // all that as a run, which points into this result
} solve_result_t;

typedef struct {
  solve_result_t way; // the moves to be examined
  room_t *room;       // to play them in
  int hand_count;     // the fewest that it is practised in
  int sittings;       // so far: each has seeds of its own
  bool has_passed;    // the result holds a way, if only a rough one
} exam_t;

// Smooths the way, and steadies it if need be, until it passes and becomes the result.
bool exam_prepare(exam_t *exam, course_t *course, solve_result_t *result);
