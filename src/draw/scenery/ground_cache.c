#include "draw/scenery/ground_cache.h"

#include "draw/scenery/ground.h"

enum { MARGIN = 8 * CELL };

static void repaint(const ground_cache_t *cache, painter_t *painter) {
  point_t by = point_sub(painter->state.transform.shift, cache->transform.shift);
  area_t clip = painter->state.clip;
  area_t seen = {clip.left - by.x, clip.top - by.y, clip.right - by.x, clip.bottom - by.y};
  for (int i = 0; i < cache->batch.count; i++) {
    if (area_overlaps(cache->bounds[i], seen)) {
      quad_t *quad = painter_add(painter, cache->batch.sheets[i]);
      *quad = cache->batch.quads[i];
      for (int corner = 0; corner < QUAD; corner++) {
        quad->corners[corner].at = point_add(quad->corners[corner].at, by);
      }
    }
  }
}

// Draws the region, and takes it back out of the batch. One that overflows it stays drawn.
static bool keep(ground_cache_t *cache, const frame_t *frame, const buckets_t *signs) {
  painter_t *painter = frame->painter;
  batch_t *batch = &painter->batch;
  draw_state_t saved = painter->state;
  unsigned flushes = painter->flushes;
  int first = batch->count;
  frame_t wider = *frame;
  wider.visible = cache->region = rect_grown(frame->visible, MARGIN, MARGIN);
  painter->state.clip = painter_on_screen(painter, area_of(cache->region));
  draw_ground(&wider, signs);
  painter->state = saved;
  if (painter->flushes != flushes) {
    return false;
  }
  cache->batch.count = batch->count - first;
  for (int i = 0; i < cache->batch.count; i++) {
    cache->batch.sheets[i] = batch->sheets[first + i];
    cache->batch.quads[i] = batch->quads[first + i];
    cache->bounds[i] = quad_bounds(&batch->quads[first + i]);
  }
  batch->count = first;
  return true;
}

void ground_cache_draw(ground_cache_t *cache, const frame_t *frame, const buckets_t *signs) {
  transform_t now = frame->painter->state.transform;
  bool fits = cache->kept && now.a == cache->transform.a &&
              cache->is_on_mass == frame->is_on_mass &&
              area_holds(area_of(cache->region), area_of(frame->visible));
  if (!fits) {
    cache->transform = now;
    cache->is_on_mass = frame->is_on_mass;
    cache->kept = keep(cache, frame, signs);
  }
  if (cache->kept) {
    repaint(cache, frame->painter);
  }
}
