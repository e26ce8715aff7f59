// Inputs, played in a room of their own a step at a time. A step is shown again and again until the
// next is asked for.
#pragma once

#include "replay/timeline.h"

typedef struct {
  room_t *before, *now; // NULL if there is nothing to show
  room_t *start;        // of the step
  events_t events;      // of the last tick
  flow_t flow;
  int step; // from 1
  input_t *inputs;
  int length;
  int first_tick; // the room's, before any of them
  int end;        // how many of them have been played at the end of the step
  int rest;       // ticks for which it is still to stand, at the step's start or its end
  int cuts;       // counts the times that it has gone to the start of a step
} demonstration_t;

// Shows the first step. It copies the room and the inputs, of which there must be some.
void demonstration_begin(demonstration_t *shown, const stage_t *stage, const room_t *room,
                         const input_t *inputs, int length);
void demonstration_end(demonstration_t *shown);

static inline bool demonstration_is_at_last(const demonstration_t *shown) {
  return shown->end == shown->length;
}

// Not at the last step.
void demonstration_next(demonstration_t *shown, const stage_t *stage);

void demonstration_tick(demonstration_t *shown, const stage_t *stage);
