// What a tick has come to, for the world outside the room. It is plain data that says all that is
// needed, so it can wait until the tick is certain.
#pragma once

#include "base/memory.h"
#include "progress/statistics.h"
#include "stage/stage.h"

typedef enum {
  OUTCOME_PLAYED,      // statistics
  OUTCOME_REWOUND,     // statistics
  OUTCOME_LINE_SHOWN,  // command; or it was skipped
  OUTCOME_LINE_QUEUED, // command
  OUTCOME_GAINED,      // holdings
  OUTCOME_PICKED_UP,   // ability
  OUTCOME_COLLECTED,   // thing
  OUTCOME_RESTED,
  OUTCOME_LEFT,   // passage
  OUTCOME_ENDING, // command
  OUTCOME_REVIEW, // an achievement may have been reached
  // These are final: after one, nothing more happens in this stay in the room.
  OUTCOME_NEXT_ROOM,
  OUTCOME_TURNED_BACK, // the player left by a way that does not count
  OUTCOME_TRIAL_RUN,
  OUTCOME_OVER,
} outcome_kind_t;

typedef struct {
  outcome_kind_t kind;
  int tick;
  union {
    statistics_t statistics;
    const command_t *command;
    struct {
      int abilities, checkpoint;
      uint64_t flags;
    } holdings;
    struct {
      int exit, mechanics;
    } passage;
    int ability, thing;
  };
} outcome_t;

typedef struct {
  outcome_t *list; // the oldest first
  int count;
} outcomes_t;

// Whether the stay in the room is over, once these are settled.
static inline bool outcomes_are_final(const outcomes_t *outcomes) {
  return outcomes->count && outcomes->list[outcomes->count - 1].kind >= OUTCOME_NEXT_ROOM;
}

static inline void outcomes_add(outcomes_t *outcomes, outcome_t outcome) {
  LIST_APPEND(outcomes->list, outcomes->count, outcome);
}
