// Words for the sounds that a puzzle or a fight turns on, each with the way that it came from.
#pragma once

#include "sim/state.h"

enum { MOST_CAPTIONS = 3 };

typedef struct {
  const char *name; // its text is caption.NAME
  const char *way;  // one of DIR_NAMES, or "" if it was right by the player
  int ticks;        // left
} caption_t;

typedef struct {
  caption_t list[MOST_CAPTIONS]; // the oldest first
  int count;
  int serial; // rises whenever those showing change
} captions_t;

// Follows one tick. A sound that goes on keeps its one caption up.
void captions_step(captions_t *captions, const stage_t *stage, const room_t *room,
                   const events_t *events);
