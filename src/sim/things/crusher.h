// Crushers: they rest, slam, hold and draw back. Without power, one finishes its stroke and rests.
#pragma once

#include "sim/state.h"

typedef enum {
  CRUSHER_RESTING,
  CRUSHER_SLAMMING,
  CRUSHER_HOLDING,
  CRUSHER_RETURNING
} crusher_mode_t;

// Ticks until a resting crusher slams.
static inline int crusher_countdown(const thing_t *crusher, const thing_state_t *state) {
  return crusher->ticks + (state->touched_at == LONG_AGO ? crusher->delay : 0) - state->timer;
}
