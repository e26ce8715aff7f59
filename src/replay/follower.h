// Gets to one foothold of a known run, and follows the run from there for as long as it can.
#pragma once

#include "replay/approach.h"

// Beside the bits of approach_manner_t: there is no approach, since the player is on the run
// already.
enum {
  FOLLOW_AT_ONCE = APPROACH_WAITS << 1,
  FOLLOW_MID_MOVE = APPROACH_WAITS << 2, // and has pressed the move's button
};

// It must not be moved once it has begun.
typedef struct {
  const known_run_t *run;
  int manner;
  int foothold; // the last that it has come to, or the one that it is approaching
  bool is_approaching;
  approach_t approach;
  controller_t controller; // which also sits through talk, for a run of inputs
  int tick;                // of a run of inputs
} follower_t;

void follower_begin(follower_t *follower, const known_run_t *run, int foothold, int manner,
                    const stage_t *stage, const room_t *room);

// Gives the next input. False once it has lost the run, or come to its end.
bool follower_step(follower_t *follower, const stage_t *stage, const room_t *room, input_t *input);

// While this is so, a death is the end of what the player had begun, and not the follower's doing.
static inline bool follower_is_landing(const follower_t *follower) {
  return follower->is_approaching && (follower->approach.manner & APPROACH_LANDS) &&
         !follower->approach.has_set_off;
}
