// One go at a pack, from its first room: what it has come to, and what has helped it.
#pragma once

#include "replay/goal.h"

// Two times compare only if they were run to the same end.
typedef struct {
  int ticks;  // 0 if the goal has not been met
  hash_t end; // the doorway or the ending; in a dead end, the number of prizes
  int rooms_entered;
} finish_t;

typedef struct {
  int serial;     // of the visit last seen
  bool has_begun; // the clock waits for the first move
  int idle;       // ticks before that, which do not count
  int fallen;     // but for these, in which the player was falling or rising
  int assists;    // bits, in the order of ASSIST_NAMES
  uint64_t entered;
  prizes_t prizes[GOAL_MAX_ROOMS];
  int turned_back; // the serial of the visit that followed walking back out, or 0
  finish_t finish;
} attempt_t;
