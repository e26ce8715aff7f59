// One stay in one room: its stage, its last two states, the recording of it, and its ghost.
#pragma once

#include "game/captions.h"
#include "game/hint.h"

enum { MECHANIC_BITS = 32 };

typedef struct {
  stage_t *stage;
  room_t *before, *now; // a tick apart, whichever way time flows; drawing blends between them
  events_t events;      // of the last tick
  int mechanics;        // all that it has used
  int first_used[MECHANIC_BITS]; // the tick, for each of those
  replay_t replay;
  timeline_t timeline;
  flow_t flow;    // in the last tick
  int settled;    // the tick that it cannot be rewound beyond
  bool uncovered; // so its first ticks are not hidden by the change of room
  captions_t captions;
  ghost_t ghost;
  hint_t hint;
  int hinted_from; // the checkpoint that a hint last took up from
  int serial;      // differs for each visit, so that drawing knows to start afresh
} visit_t;

// Ends any earlier visit, and takes ownership of `stage`.
void visit_begin(visit_t *visit, stage_t *stage, room_start_t start);
void visit_step(visit_t *visit, input_t input);

// Puts the last tick's events back, which stepping back clears.
void visit_recall_events(visit_t *visit);

// Takes back one tick, and cuts the recording short. False if it can go no further.
bool visit_step_back(visit_t *visit);

void visit_end(visit_t *visit);
