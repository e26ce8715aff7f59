#include "draw/paint/clip.h"

enum { MAX_CORNERS = 12 };

typedef struct {
  int count;
  vertex_t corners[MAX_CORNERS];
} polygon_t;

static void add_upright(painter_t *painter, const upright_t *shape) {
  area_t at = shape->area;
  area_t texture = shape->texture;
  *painter_add(painter, shape->sheet) =
      (quad_t){{{{at.left, at.top}, shape->top, {texture.left, texture.top}},
                {{at.right, at.top}, shape->top, {texture.right, texture.top}},
                {{at.right, at.bottom}, shape->bottom, {texture.right, texture.bottom}},
                {{at.left, at.bottom}, shape->bottom, {texture.left, texture.bottom}}}};
  painter->batch.spreads[painter->batch.count - 1] = shape->spread;
}

static void cut_upright(painter_t *painter, const upright_t *shape, area_t window) {
  area_t kept = area_intersection(shape->area, window);
  area_t shares = area_shares(shape->area, kept);
  upright_t part = {kept,         area_part(shape->texture, shares),
                    shape->top,   shape->bottom,
                    shape->sheet, shape->spread};
  if (!ink_equal(shape->top, shape->bottom)) {
    part.top = ink_mix(shape->top, shape->bottom, shares.top);
    part.bottom = ink_mix(shape->top, shape->bottom, shares.bottom);
  }
  add_upright(painter, &part);
}

void clip_upright(painter_t *painter, const upright_t *shape) {
  const draw_state_t *state = &painter->state;
  area_t area = shape->area;
  if (!area_overlaps(area, state->clip) || area.left == area.right || area.top == area.bottom) {
    return;
  }
  if (state->windows) {
    area_t within = area_intersection(area, state->clip);
    for (int i = 0; i < state->windows->count; i++) {
      if (area_overlaps(within, state->windows->areas[i])) {
        cut_upright(painter, shape, area_intersection(state->windows->areas[i], state->clip));
      }
    }
  } else if (state->cuts) {
    cut_upright(painter, shape, state->clip);
  } else {
    add_upright(painter, shape);
  }
}

// Keeps the part where `x * normal.x + y * normal.y` is at least `limit`.
static void cut_side(polygon_t *shape, point_t normal, float limit) {
  polygon_t kept;
  kept.count = 0;
  for (int i = 0; i < shape->count && kept.count + 2 <= MAX_CORNERS; i++) {
    vertex_t a = shape->corners[i];
    vertex_t b = shape->corners[i + 1 < shape->count ? i + 1 : 0];
    float a_inside = a.at.x * normal.x + a.at.y * normal.y - limit;
    float b_inside = b.at.x * normal.x + b.at.y * normal.y - limit;
    if (a_inside >= 0) {
      kept.corners[kept.count++] = a;
    }
    if ((a_inside >= 0) != (b_inside >= 0)) {
      float share = a_inside / (a_inside - b_inside);
      kept.corners[kept.count++] =
          (vertex_t){point_mix(a.at, b.at, share), ink_mix(a.ink, b.ink, share),
                     point_mix(a.texture, b.texture, share)};
    }
  }
  *shape = kept;
}

static void cut_quad(painter_t *painter, const quad_t *quad, uint8_t sheet, area_t bounds,
                     area_t window) {
  if (area_holds(window, bounds)) {
    *painter_add(painter, sheet) = *quad;
    return;
  }
  const vertex_t *whole = quad->corners;
  polygon_t shape = {QUAD, {whole[0], whole[1], whole[2], whole[3]}};
  if (bounds.left < window.left) {
    cut_side(&shape, (point_t){1, 0}, window.left);
  }
  if (bounds.top < window.top) {
    cut_side(&shape, (point_t){0, 1}, window.top);
  }
  if (bounds.right > window.right) {
    cut_side(&shape, (point_t){-1, 0}, -window.right);
  }
  if (bounds.bottom > window.bottom) {
    cut_side(&shape, (point_t){0, -1}, -window.bottom);
  }
  const vertex_t *fan = shape.corners;
  for (int i = 2; i < shape.count; i += 2) {
    *painter_add(painter, sheet) =
        (quad_t){{fan[0], fan[i - 1], fan[i], fan[int_min(i + 1, shape.count - 1)]}};
  }
}

void clip_quad(painter_t *painter, const quad_t *quad, uint8_t sheet) {
  const draw_state_t *state = &painter->state;
  area_t bounds = quad_bounds(quad);
  if (!area_overlaps(bounds, state->clip)) {
    return;
  }
  if (state->windows) {
    area_t within = area_intersection(bounds, state->clip);
    for (int i = 0; i < state->windows->count; i++) {
      if (area_overlaps(within, state->windows->areas[i])) {
        cut_quad(painter, quad, sheet, bounds,
                 area_intersection(state->windows->areas[i], state->clip));
      }
    }
  } else if (state->cuts) {
    cut_quad(painter, quad, sheet, bounds, state->clip);
  } else {
    *painter_add(painter, sheet) = *quad;
  }
}

void clip_windows(windows_t *touched, const windows_t *windows, area_t area) {
  touched->count = 0;
  for (int i = 0; i < windows->count; i++) {
    if (area_overlaps(area, windows->areas[i])) {
      touched->areas[touched->count++] = windows->areas[i];
    }
  }
}
