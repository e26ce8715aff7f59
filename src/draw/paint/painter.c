#include "draw/paint/painter.h"

#include <string.h>

enum { QUAD = 4, MAX_CORNERS = 12 };

void painter_flush(painter_t *painter) {
  if (painter->batch.index_count) {
    painter->submit(&painter->batch);
  }
  painter->batch.vertex_count = painter->batch.index_count = 0;
  painter->flushes++;
}

static area_t on_screen(const painter_t *painter, area_t area) {
  const transform_t *transform = &painter->state.transform;
  point_t a = transform_apply(transform, (point_t){area.left, area.top});
  point_t b = transform_apply(transform, (point_t){area.right, area.bottom});
  a = (point_t){floorf(a.x + 0.5F), floorf(a.y + 0.5F)};
  b = (point_t){floorf(b.x + 0.5F), floorf(b.y + 0.5F)};
  return area_including((area_t){a.x, a.y, a.x, a.y}, b);
}

draw_state_t painter_transform(painter_t *painter, transform_t transform) {
  draw_state_t was = painter->state;
  painter->state.transform = transform_within(&was.transform, transform);
  return was;
}

draw_state_t painter_clip(painter_t *painter, area_t area) {
  draw_state_t was = painter->state;
  area = on_screen(painter, area);
  painter->state.clip =
      (area_t){greater(area.left, was.clip.left), greater(area.top, was.clip.top),
               lesser(area.right, was.clip.right), lesser(area.bottom, was.clip.bottom)};
  painter->state.cuts = true;
  return was;
}

// Keeps the part of a convex shape where `x * normal.x + y * normal.y` is at least `limit`.
static int cut(vertex_t corners[MAX_CORNERS], int count, point_t normal, float limit) {
  vertex_t kept[MAX_CORNERS];
  int kept_count = 0;
  for (int i = 0; i < count && kept_count + 2 <= MAX_CORNERS; i++) {
    vertex_t a = corners[i];
    vertex_t b = corners[(i + 1) % count];
    float a_inside = a.at.x * normal.x + a.at.y * normal.y - limit;
    float b_inside = b.at.x * normal.x + b.at.y * normal.y - limit;
    if (a_inside >= 0) {
      kept[kept_count++] = a;
    }
    if ((a_inside >= 0) != (b_inside >= 0)) {
      float share = a_inside / (a_inside - b_inside);
      kept[kept_count++] = (vertex_t){point_mix(a.at, b.at, share), ink_mix(a.ink, b.ink, share),
                                      point_mix(a.texture, b.texture, share)};
    }
  }
  memcpy(corners, kept, sizeof *kept * (size_t)kept_count);
  return kept_count;
}

// Room at the batch's end for one shape's corners, which `keep` then accepts or drops.
static inline vertex_t *reserve(painter_t *painter, atlas_slot_t slot) {
  batch_t *batch = &painter->batch;
  if (slot != batch->slot || batch->vertex_count > BATCH_VERTICES - MAX_CORNERS) {
    painter_flush(painter);
    batch->slot = slot;
  }
  return &batch->vertices[batch->vertex_count];
}

static inline void keep(painter_t *painter, vertex_t *corners) {
  area_t clip = painter->state.clip;
  area_t box = {corners->at.x, corners->at.y, corners->at.x, corners->at.y};
  for (int i = 1; i < QUAD; i++) {
    box = area_including(box, corners[i].at);
  }
  if (box.right <= clip.left || box.left >= clip.right || box.bottom <= clip.top ||
      box.top >= clip.bottom) {
    return;
  }
  int count = QUAD;
  if (painter->state.cuts) {
    count = box.left < clip.left ? cut(corners, count, (point_t){1, 0}, clip.left) : count;
    count = box.top < clip.top ? cut(corners, count, (point_t){0, 1}, clip.top) : count;
    count = box.right > clip.right ? cut(corners, count, (point_t){-1, 0}, -clip.right) : count;
    count = box.bottom > clip.bottom ? cut(corners, count, (point_t){0, -1}, -clip.bottom) : count;
  }
  batch_t *batch = &painter->batch;
  for (int i = 2; i < count; i++) {
    batch->indices[batch->index_count++] = (uint16_t)batch->vertex_count;
    batch->indices[batch->index_count++] = (uint16_t)(batch->vertex_count + i - 1);
    batch->indices[batch->index_count++] = (uint16_t)(batch->vertex_count + i);
  }
  batch->vertex_count += count;
}

// Flat shapes use whichever atlas is current, so they never split a batch.
static void flat_quad(painter_t *painter, const point_t at[QUAD], const ink_t inks[QUAD]) {
  vertex_t *corners = reserve(painter, painter->batch.slot);
  for (int i = 0; i < QUAD; i++) {
    corners[i] = (vertex_t){at[i], inks[i], painter->atlases[painter->batch.slot].flat};
  }
  keep(painter, corners);
}

static void snapped_quad(painter_t *painter, const point_t corners[QUAD], ink_t top, ink_t bottom) {
  point_t at[QUAD];
  for (int i = 0; i < QUAD; i++) {
    point_t exact = transform_apply(&painter->state.transform, corners[i]);
    at[i] = (point_t){floorf(exact.x + 0.5F), floorf(exact.y + 0.5F)};
  }
  flat_quad(painter, at, (ink_t[]){top, top, bottom, bottom});
}

void paint_quad(painter_t *painter, const point_t corners[QUAD], ink_t ink) {
  snapped_quad(painter, corners, ink, ink);
}

void paint_gradient(painter_t *painter, area_t area, ink_t top, ink_t bottom) {
  point_t corners[QUAD] = {{area.left, area.top},
                           {area.right, area.top},
                           {area.right, area.bottom},
                           {area.left, area.bottom}};
  snapped_quad(painter, corners, top, bottom);
}

void paint_area(painter_t *painter, area_t area, ink_t ink) {
  paint_gradient(painter, area, ink, ink);
}

void paint_posed(painter_t *painter, const sprite_t *sprite, transform_t pose, ink_t tint) {
  transform_t whole = transform_within(&painter->state.transform, pose);
  area_t frame = sprite->frame;
  area_t texture = sprite->texture;
  vertex_t *corners = reserve(painter, sprite->slot);
  for (int i = 0; i < QUAD; i++) {
    bool right = i == 1 || i == 2;
    bool low = i >= 2;
    point_t at = {right ? frame.right : frame.left, low ? frame.bottom : frame.top};
    corners[i] =
        (vertex_t){transform_apply(&whole, at),
                   tint,
                   {right ? texture.right : texture.left, low ? texture.bottom : texture.top}};
  }
  keep(painter, corners);
}

// Across the stroke at one point: clear, solid, solid, clear, with a pixel of fade on each side.
static void cross_section(const painter_t *painter, const stroke_point_t *points, int count,
                          int index, point_t at[QUAD], ink_t inks[QUAD]) {
  const transform_t *transform = &painter->state.transform;
  point_t middle = transform_apply(transform, points[index].at);
  point_t way = point_sub(transform_apply(transform, points[int_min(index + 1, count - 1)].at),
                          transform_apply(transform, points[int_max(index - 1, 0)].at));
  point_t across = point_resized((point_t){-way.y, way.x}, 1);
  float width = points[index].width * point_length((point_t){transform->a, transform->b});
  float solid = greater(width - 1, 0) / 2;
  const float reach[QUAD] = {-solid - 1, -solid, solid, solid + 1};
  for (int i = 0; i < QUAD; i++) {
    at[i] = point_add(middle, point_scale(across, reach[i]));
    inks[i] = ink_faded(points[index].ink, i == 1 || i == 2 ? width : 0);
  }
}

void paint_stroke(painter_t *painter, const stroke_point_t *points, int count) {
  point_t at[2][QUAD];
  ink_t inks[2][QUAD];
  for (int index = 0; index < count; index++) {
    int now = index & 1;
    int was = now ^ 1;
    cross_section(painter, points, count, index, at[now], inks[now]);
    for (int i = 0; index > 0 && i + 1 < QUAD; i++) {
      flat_quad(painter, (point_t[]){at[was][i], at[was][i + 1], at[now][i + 1], at[now][i]},
                (ink_t[]){inks[was][i], inks[was][i + 1], inks[now][i + 1], inks[now][i]});
    }
  }
}
