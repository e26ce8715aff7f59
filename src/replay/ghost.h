// A run that is played back in a room of its own: a best time, or a replay being watched.
#pragma once

#include "replay/replay.h"
#include "replay/timeline.h"

typedef struct {
  room_t *before, *now; // NULL if there is no ghost
  events_t events;      // of the last tick
  int length;           // in ticks
  int jumps;            // counts the seeks that did not go on from where it was
  timeline_t timeline;
  vec_t *track; // followed instead, by a ghost whose input no longer plays out as it did
  int track_count;
} ghost_t;

// Ends any earlier ghost.
replay_verdict_t ghost_of_replay(ghost_t *ghost, const stage_t *stage, const replay_t *replay);

// Goes to that tick, or to the nearer end. A ghost that is there already comes to rest.
void ghost_seek(ghost_t *ghost, const stage_t *stage, int tick);

void ghost_end(ghost_t *ghost);
