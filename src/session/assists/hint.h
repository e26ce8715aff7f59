// The hint of one stay in a room: a line that points at the idea, and then the way on, step by
// step.
#pragma once

#include "replay/demonstration.h"
#include "replay/join.h"

typedef enum {
  HINT_NONE,
  HINT_LINE,
  HINT_LOOKING,
  HINT_STEP,
  HINT_NOT_FOUND,
  HINT_NO_SOLVER, // joining failed, and the solver could not be run
} hint_phase_t;

typedef enum { SEARCH_NOT_BEGUN, SEARCH_RUNNING, SEARCH_IN_VAIN, SEARCH_BROKEN } hint_search_t;

extern const char *const HINT_PHASE_NAMES[];

// Where a hint leads, and why.
typedef struct {
  errand_t errand;
  known_run_t rehearsed[JOIN_MAX_RUNS]; // those of the errand's runs that are its own
  solution_t sample;                    // which holds their scripts, outside the world
  int lacks;                            // abilities that a way on from here needs
  bool detour;                          // it leads only to somewhere that has been seen
  int about;                            // the mechanics that the line is about; 0 if there is none
} hint_plan_t;

typedef struct {
  hint_phase_t phase;
  bool holds_room;      // always, but for a line that is left up once play goes on
  int age;              // ticks since the last press, or since play went on
  input_t held;         // what was down at that press, and has not been let go
  bool held_rewind;     // likewise
  bool is_from_start;   // the steps are the known run's, from the entrance
  hint_search_t search; // by the solver, which the page runs
  int ticket;           // of that
  int line_for;         // the goal whose line has been given, or NONE
  bool has_been_asked;  // in this stay
  hint_plan_t plan;
  join_t join;
  demonstration_t shown;
} hint_t;

// Whether another press shows a step.
bool hint_has_more(const hint_t *hint);

// Frees the plan and all that came of it. The phase is the caller's to change.
void hint_forget(hint_t *hint);
