// A solution's run as a ghost, cut into steps that are shown one at a time.
#pragma once

#include "replay/ghost.h"
#include "replay/solution.h"

enum { HINT_MAX_STEPS = 64 };

typedef struct {
  bool asked;
  int step, step_count; // the one being shown, from 1; both are 0 if there is no run to show
  int ends[HINT_MAX_STEPS + 1]; // the ghost's tick at the end of each, after a first of 0
  int rested;                   // ticks since the ghost got there
  bool leads;                   // the camera follows the ghost
  int lacks;                    // abilities that a way on from here needs
  bool detour;                  // the run shown leads only to somewhere that has been seen
  int abilities;                // what the player had when the run was chosen
} hint_t;

// Plays the run into `ghost` and finds its steps. False if it does not arrive from that start.
bool hint_rehearse(hint_t *hint, ghost_t *ghost, const stage_t *stage, const script_t *script,
                   room_start_t start);

// Passes over the steps before the one in which the ghost comes to that checkpoint, if it does.
void hint_skip_to(hint_t *hint, ghost_t *ghost, const stage_t *stage, int checkpoint);

// False after the last.
bool hint_show_next(hint_t *hint, ghost_t *ghost, const stage_t *stage);

// One tick: the ghost plays up to the end of the step, rests there, and plays that step again.
void hint_step(hint_t *hint, ghost_t *ghost, const stage_t *stage);
