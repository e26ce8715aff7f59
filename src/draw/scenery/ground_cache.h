// Triangles kept from one frame to the next, for a picture that changes only with the draw state.
#pragma once

#include "draw/paint/painter.h"

typedef struct {
  bool kept;
  draw_state_t state;
  unsigned flushes_before;
  batch_t batch;
} ground_cache_t;

// Paints what is kept, if it was seen through this draw state. If not, returns false: the caller
// paints the picture from the atlas in `slot`, and then calls ground_cache_keep.
bool ground_cache_repaint(ground_cache_t *cache, painter_t *painter, atlas_slot_t slot);

// A picture that took more than one batch is not kept.
void ground_cache_keep(ground_cache_t *cache, const painter_t *painter);
