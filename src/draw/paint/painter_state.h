// What a painter holds. It knows no output: its batch goes to `submit` when it is full, and at
// painter_flush.
#pragma once

#include "draw/paint/batch.h"

enum { MOST_WINDOWS = 96 };

// Parts of the screen that do not overlap.
typedef struct {
  int count;
  area_t areas[MOST_WINDOWS];
} windows_t;

// Saved and restored by assignment.
typedef struct {
  transform_t transform;    // to the screen
  area_t clip;              // on the screen
  bool cuts;                // false while the clip is the whole screen, which needs no cutting
  const windows_t *windows; // if there are any, only these parts of the clip are drawn in
} draw_state_t;

typedef struct {
  draw_state_t state;
  void (*submit)(const batch_t *batch);
  bool
      snaps_scenery; // to pixels, or quarters of one if it is turned, so that it changes less often
  unsigned flushes;
  batch_t batch;
} painter_t;

static inline void painter_flush(painter_t *painter) {
  if (painter->batch.count || painter->batch.ground.a) {
    painter->submit(&painter->batch);
  }
  painter->batch.count = 0;
  painter->batch.ground = (ink_t){0};
  painter->flushes++;
}

// Room for one more quad, which is taken as it is.
static inline quad_t *painter_add(painter_t *painter, uint8_t sheet) {
  batch_t *batch = &painter->batch;
  if (batch->count == BATCH_QUADS) {
    painter_flush(painter);
  }
  batch->sheets[batch->count] = sheet;
  batch->spreads[batch->count] = (area_t){0};
  return &batch->quads[batch->count++];
}
