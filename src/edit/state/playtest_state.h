// A go at the room, by its author or by the solver. play/playtest.h runs it.
#pragma once

#include "edit/state/trail.h"
#include "session/pack.h"

typedef struct {
  bool running, from_start;
  trail_t trail;
  cJSON *inputs; // of the rooms that have been left
  int taken;     // the serial of the last room session among them
  arena_t arena;
  pack_run_t script; // the solver's
  int ticks_before;  // spent in the rooms that have been left
} playtest_t;

void playtest_free(playtest_t *playtest);
