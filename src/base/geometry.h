// Points, boxes and the four directions. Pixels, with y growing down.
#pragma once

#include "base/fixed.h"

#include <stdbool.h>

enum { CELL = 40 };

typedef struct {
  int x, y;
} vec_t;

typedef struct {
  int x, y, w, h;
} rect_t;

typedef enum { DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT, DIR_COUNT } dir_t;

static inline dir_t dir_opposite(dir_t dir) { return dir ^ 2; }
static inline bool dir_is_level(dir_t dir) { return dir & 1; }

// The positive direction at right angles to `dir`: along a surface that faces it.
static inline dir_t dir_along(dir_t dir) { return dir_is_level(dir) ? DIR_DOWN : DIR_RIGHT; }

static inline vec_t dir_vec(dir_t dir, int length) {
  int signed_length = dir >= DIR_DOWN ? length : -length;
  return dir_is_level(dir) ? (vec_t){signed_length, 0} : (vec_t){0, signed_length};
}

static inline vec_t vec_add(vec_t a, vec_t b) { return (vec_t){a.x + b.x, a.y + b.y}; }
static inline vec_t vec_sub(vec_t a, vec_t b) { return (vec_t){a.x - b.x, a.y - b.y}; }
static inline bool vec_equal(vec_t a, vec_t b) { return a.x == b.x && a.y == b.y; }
static inline int vec_length(vec_t v) { return int_hypot(v.x, v.y); }

static inline vec_t vec_scale(vec_t v, int numerator, int denominator) {
  return (vec_t){int_scale(v.x, numerator, denominator), int_scale(v.y, numerator, denominator)};
}

// How far `v` goes in direction `dir`.
static inline int vec_toward(vec_t v, dir_t dir) {
  int component = dir_is_level(dir) ? v.x : v.y;
  return dir >= DIR_DOWN ? component : -component;
}

// Turns `v` by the angle that takes `from` to `to`.
static inline vec_t vec_turn(vec_t v, dir_t from, dir_t to) {
  for (unsigned turns = (to - from) & 3U; turns > 0; turns--) {
    v = (vec_t){v.y, -v.x};
  }
  return v;
}

static inline int rect_right(rect_t r) { return r.x + r.w; }
static inline int rect_bottom(rect_t r) { return r.y + r.h; }
static inline vec_t rect_centre(rect_t r) { return (vec_t){r.x + r.w / 2, r.y + r.h / 2}; }
static inline vec_t rect_foot(rect_t r) { return (vec_t){r.x + r.w / 2, r.y + r.h}; }
static inline int rect_extent(rect_t r, dir_t dir) { return dir_is_level(dir) ? r.w : r.h; }

static inline rect_t rect_around(vec_t centre, int w, int h) {
  return (rect_t){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline rect_t rect_standing(vec_t foot, int w, int h) {
  return (rect_t){foot.x - w / 2, foot.y - h, w, h};
}

static inline rect_t rect_moved(rect_t r, vec_t by) {
  return (rect_t){r.x + by.x, r.y + by.y, r.w, r.h};
}

static inline rect_t rect_grown(rect_t r, int x, int y) {
  return (rect_t){r.x - x, r.y - y, r.w + 2 * x, r.h + 2 * y};
}

// Where the side of `r` that faces `dir` lies, measured in that direction.
static inline int rect_lead(rect_t r, dir_t dir) {
  return vec_toward((vec_t){r.x, r.y}, dir) + (dir >= DIR_DOWN ? rect_extent(r, dir) : 0);
}

// The same for the side behind.
static inline int rect_trail(rect_t r, dir_t dir) { return -rect_lead(r, dir_opposite(dir)); }

// The free distance from `from` to `to` in direction `dir`; negative once they meet.
static inline int rect_gap(rect_t from, rect_t to, dir_t dir) {
  return rect_trail(to, dir) - rect_lead(from, dir);
}

// Moves the side that faces `dir` outwards, or inwards for a negative distance.
static inline rect_t rect_extended(rect_t r, dir_t dir, int distance) {
  if (dir < DIR_DOWN) {
    r = rect_moved(r, dir_vec(dir, distance));
  }
  *(dir_is_level(dir) ? &r.w : &r.h) += distance;
  return r;
}

// The slice of `r`, `depth` thick, along the side that faces `dir`.
static inline rect_t rect_side(rect_t r, dir_t dir, int depth) {
  return rect_extended(r, dir_opposite(dir), depth - rect_extent(r, dir));
}

static inline bool rect_overlaps(rect_t a, rect_t b) {
  return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) && b.y < rect_bottom(a);
}

static inline bool rect_contains(rect_t r, vec_t p) {
  return rect_overlaps(r, (rect_t){p.x, p.y, 1, 1});
}

static inline rect_t rect_union(rect_t a, rect_t b) {
  int x = int_min(a.x, b.x);
  int y = int_min(a.y, b.y);
  return (rect_t){x, y, int_max(rect_right(a), rect_right(b)) - x,
                  int_max(rect_bottom(a), rect_bottom(b)) - y};
}

static inline rect_t rect_intersection(rect_t a, rect_t b) {
  int x = int_max(a.x, b.x);
  int y = int_max(a.y, b.y);
  return (rect_t){x, y, int_min(rect_right(a), rect_right(b)) - x,
                  int_min(rect_bottom(a), rect_bottom(b)) - y};
}

static inline vec_t cell_of(vec_t p) { return (vec_t){floor_div(p.x, CELL), floor_div(p.y, CELL)}; }
static inline rect_t cell_rect(vec_t c) { return (rect_t){c.x * CELL, c.y * CELL, CELL, CELL}; }

static inline rect_t rect_of_cells(rect_t cells) {
  return (rect_t){cells.x * CELL, cells.y * CELL, cells.w * CELL, cells.h * CELL};
}

// Visits each cell that `box` touches, in reading order.
#define EACH_CELL(cell, box)                                                                       \
  for (rect_t cell##s = cells_under(box); cell##s.h > 0; cell##s.h--, cell##s.y++)                 \
    for (vec_t cell = {cell##s.x, cell##s.y}; cell.x < rect_right(cell##s); cell.x++)

// The cells that `r` touches, as columns and rows.
static inline rect_t cells_under(rect_t r) {
  vec_t first = cell_of((vec_t){r.x, r.y});
  vec_t last = cell_of((vec_t){rect_right(r) - 1, rect_bottom(r) - 1});
  return (rect_t){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}
