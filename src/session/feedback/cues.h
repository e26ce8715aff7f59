// What one tick sounds like from where the player is. The page plays the cues by name.
#pragma once

#include "sim/state.h"

// Each event's effect in assets/audio/effects.score, by its kind.
extern const char *const EVENT_NAMES[];

typedef struct {
  const char *name;
  int value;      // the event's; but a fall's speed is in whole pixels, and a step's is the gel
  float pan;      // from -1, on the left, to 1
  float nearness; // from 0, out of earshot, to 1
} cue_t;

// It starts as zeros, and is kept from tick to tick.
typedef struct {
  int count;
  cue_t list[MAX_EVENTS + 1];
  fixed_t stride; // run since the last footfall
} cues_t;

// Replaces the list. Of cues with one name and value, only the nearest is kept.
void cues_hear(cues_t *cues, const events_t *events, const body_t *listener);
