#include "draw/paint/contrast.h"

#include <string.h>

enum { OUTLINE_COPIES = 8 };

static const ink_t BLACK = {0, 0, 0, 255};
static const ink_t GREY = {176, 184, 204, 255};

palette_t contrast_inks(palette_t inks) {
  inks.mass = inks.grain = inks.offset = inks.ink = BLACK;
  inks.sky = inks.haze = GREY;
  return inks;
}

void contrast_flush(painter_t *painter, batch_t *scratch, float width) {
  const batch_t *batch = &painter->batch;
  scratch->count = batch->count;
  memcpy(scratch->sheets, batch->sheets, (size_t)batch->count);
  for (int copy = 0; copy < OUTLINE_COPIES && batch->count && width > 0; copy++) {
    point_t shift = point_polar(TURN * (float)copy / OUTLINE_COPIES, width);
    for (int i = 0; i < batch->count * QUAD; i++) {
      vertex_t vertex = batch->quads[i / QUAD].corners[i % QUAD];
      bool is_glow = vertex.ink.a < BLACK.a;
      scratch->quads[i / QUAD].corners[i % QUAD] =
          (vertex_t){point_add(vertex.at, shift), is_glow ? (ink_t){0} : BLACK, vertex.texture};
    }
    painter->submit(scratch);
  }
  painter_flush(painter);
}
