#include "draw/paint/framing.h"

#include "sim/feel.h"

#define LEAST_CLEAR_SHARE 0.3F
#define LEAST_ZOOM 0.55F
#define LEAST_PLAYER_CSS_PIXELS 30.0F

// Where both ends are covered too deeply, each gives way in proportion.
static void clear_span(float length, float before, float after, float *start, float *end) {
  float share = lesser(1, (1 - LEAST_CLEAR_SHARE) * length / greater(before + after, 1));
  *start = before * share;
  *end = length - after * share;
}

viewport_t viewport_make(point_t size, const float covered[DIR_COUNT], float css_pixel) {
  area_t clear;
  clear_span(size.x, covered[DIR_LEFT], covered[DIR_RIGHT], &clear.left, &clear.right);
  clear_span(size.y, covered[DIR_UP], covered[DIR_DOWN], &clear.top, &clear.bottom);
  return (viewport_t){size, clear, css_pixel > 0 ? css_pixel : 1};
}

static rect_t joined(rect_t extent, rect_t box) { return extent.w ? rect_union(extent, box) : box; }

rect_t framing_extent(const stage_t *stage) {
  rect_t extent = {0};
  EACH_CELL (cell, stage->bounds) {
    if (!(stage_traits(stage, cell) & STOPS_SHOTS)) {
      extent = joined(extent, rect_grown(cell_rect(cell), CELL, CELL));
    }
  }
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    extent = kind_has(thing->kind, SENDS_SIGNAL) ? joined(extent, thing->box) : extent;
  }
  for (int i = 0; i < stage->wire_cell_count; i++) {
    extent = joined(extent, stage->wire_cells[i].box);
  }
  return extent.w ? rect_intersection(extent, stage->bounds) : stage->bounds;
}

static point_t clear_size(const viewport_t *viewport) {
  area_t clear = viewport->clear;
  return (point_t){clear.right - clear.left, clear.bottom - clear.top};
}

static point_t fits(const viewport_t *viewport, rect_t box) {
  point_t size = clear_size(viewport);
  return (point_t){size.x / (float)box.w, size.y / (float)box.h};
}

float framing_whole_scale(const viewport_t *viewport, rect_t box) {
  point_t fit = fits(viewport, box);
  return lesser(camera_scale(viewport->size), lesser(fit.x, fit.y));
}

// Rooms are designed so that a screenful shows whatever must be shot at.
static float screenful_scale(const viewport_t *viewport) {
  int width = camera_is_upright(viewport->size) ? UPRIGHT_WIDTH : SCREEN_WIDTH;
  return framing_whole_scale(viewport, (rect_t){0, 0, width, SCREEN_HEIGHT});
}

static float least_scale(const viewport_t *viewport) {
  float legible = greater(LEAST_ZOOM * camera_scale(viewport->size),
                          LEAST_PLAYER_CSS_PIXELS * viewport->css_pixel / PLAYER_HEIGHT);
  return lesser(legible, screenful_scale(viewport));
}

float framing_play_scale(const viewport_t *viewport, rect_t box) {
  float least = least_scale(viewport);
  float whole = framing_whole_scale(viewport, box);
  point_t fit = fits(viewport, box);
  float shorter_side = lesser(greater(fit.x, fit.y), screenful_scale(viewport));
  if (whole >= least) {
    return whole;
  }
  return shorter_side >= least ? shorter_side : screenful_scale(viewport);
}

float framing_arena_scale(const viewport_t *viewport, rect_t arena) {
  return greater(framing_whole_scale(viewport, arena), least_scale(viewport));
}

area_t framing_clear_part(const viewport_t *viewport, point_t centre, float scale) {
  point_t corner = point_sub(centre, point_scale(viewport->size, 0.5F / scale));
  area_t clear = viewport->clear;
  return (area_t){corner.x + clear.left / scale, corner.y + clear.top / scale,
                  corner.x + clear.right / scale, corner.y + clear.bottom / scale};
}

// `before` and `after` are the ends of the clear part, from the middle of the screen.
static float centre_along(float before, float after, float low, float high, float focus) {
  float first = low - before;
  float last = high - after;
  return first >= last ? (first + last) / 2 : clamp(focus - (before + after) / 2, first, last);
}

point_t framing_centre(const viewport_t *viewport, float scale, rect_t box, point_t focus) {
  area_t clear = framing_clear_part(viewport, (point_t){0}, scale);
  area_t all = area_of(box);
  return (point_t){centre_along(clear.left, clear.right, all.left, all.right, focus.x),
                   centre_along(clear.top, clear.bottom, all.top, all.bottom, focus.y)};
}
