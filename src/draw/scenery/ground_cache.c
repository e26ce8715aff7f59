#include "draw/scenery/ground_cache.h"

#include <string.h>

static bool is_same_state(const draw_state_t *one, const draw_state_t *other) {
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

bool ground_cache_repaint(ground_cache_t *cache, painter_t *painter, atlas_slot_t slot) {
  painter_flush(painter);
  painter->batch.slot = slot;
  cache->flushes_before = painter->flushes;
  cache->kept = cache->kept && is_same_state(&cache->state, &painter->state);
  if (cache->kept) {
    copy_batch(&painter->batch, &cache->batch);
  }
  return cache->kept;
}

void ground_cache_keep(ground_cache_t *cache, const painter_t *painter) {
  // Copying is wasted while the camera moves, so wait until it is in one place twice.
  cache->kept =
      painter->flushes == cache->flushes_before && is_same_state(&cache->state, &painter->state);
  cache->state = painter->state;
  if (cache->kept) {
    copy_batch(&cache->batch, &painter->batch);
  }
}
