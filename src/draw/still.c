#include "draw/still.h"

#include <string.h>

static bool is_same_lens(const lens_t *one, const lens_t *other) {
  const transform_t *was = &one->transform;
  const transform_t *now = &other->transform;
  return was->a == now->a && was->b == now->b && was->c == now->c && was->d == now->d &&
         was->shift.x == now->shift.x && was->shift.y == now->shift.y &&
         one->clip.left == other->clip.left && one->clip.top == other->clip.top &&
         one->clip.right == other->clip.right && one->clip.bottom == other->clip.bottom;
}

static void copy_batch(batch_t *to, const batch_t *from) {
  to->vertex_count = from->vertex_count;
  to->index_count = from->index_count;
  memcpy(to->vertices, from->vertices, sizeof *from->vertices * (size_t)from->vertex_count);
  memcpy(to->indices, from->indices, sizeof *from->indices * (size_t)from->index_count);
}

bool still_repaint(still_t *still, painter_t *painter, sheet_slot_t slot) {
  painter_flush(painter);
  painter->batch.slot = slot;
  still->flushes_before = painter->flushes;
  still->kept = still->kept && is_same_lens(&still->lens, &painter->lens);
  if (still->kept) {
    copy_batch(&painter->batch, &still->batch);
  }
  return still->kept;
}

void still_keep(still_t *still, const painter_t *painter) {
  // Copying is wasted while the camera moves, so wait until a lens comes twice.
  still->kept =
      painter->flushes == still->flushes_before && is_same_lens(&still->lens, &painter->lens);
  still->lens = painter->lens;
  if (still->kept) {
    copy_batch(&still->batch, &painter->batch);
  }
}
