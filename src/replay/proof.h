// Plays a script from the start of its room, to see whether it does what it says.
#pragma once

#include "replay/controller.h"

// What the player has beyond the script's own conditions.
typedef struct {
  int abilities;
  uint64_t flags;
} extras_t;

typedef struct {
  replay_t replay;
  int mechanics;
  bool takes_something; // that it did not begin with
} proof_t;

// True if it reached its goal with all that it takes, and without dying; otherwise the problem
// names the move and where the player was. Either way, free the replay.
bool proof_play(proof_t *proof, const script_t *script, const stage_t *stage, extras_t extras,
                problems_t *problems);
