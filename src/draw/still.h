// Triangles kept from one frame to the next, for a picture that changes only with the lens.
#pragma once

#include "draw/painter.h"

typedef struct {
  bool kept;
  lens_t lens;
  unsigned flushes_before;
  batch_t batch;
} still_t;

// Paints what is kept, if it was seen through this lens. If not, returns false: the caller paints
// the picture from the sheet in `slot`, and then calls still_keep.
bool still_repaint(still_t *still, painter_t *painter, sheet_slot_t slot);

// A picture that took more than one batch is not kept.
void still_keep(still_t *still, const painter_t *painter);
