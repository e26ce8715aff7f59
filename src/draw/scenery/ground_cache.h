// The ground's quads, kept for a little more than the view, and slid along with the camera.
#pragma once

#include "draw/paint/frame.h"

typedef struct {
  bool kept, is_on_mass;
  rect_t region;         // of the room
  transform_t transform; // that they were made with
  batch_t batch;
  area_t bounds[BATCH_QUADS];
} ground_cache_t;

// As draw_ground. The frame's transform must shift by whole pixels.
void ground_cache_draw(ground_cache_t *cache, const frame_t *frame, const buckets_t *signs);
