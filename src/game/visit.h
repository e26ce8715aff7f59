// One stay in one room: its stage, its last two states, and the recording of it.
#pragma once

#include "replay/replay.h"

typedef struct {
  stage_t *stage;
  room_t *before, *now; // drawing blends from one to the other
  events_t events;      // of the last tick
  int mechanics;        // all that it has used
  replay_t replay;
  int serial; // differs for each visit, so that drawing knows to start afresh
} visit_t;

// Ends any earlier visit, and takes ownership of `stage`.
void visit_begin(visit_t *visit, stage_t *stage, room_start_t start);
void visit_step(visit_t *visit, input_t input);
void visit_end(visit_t *visit);
