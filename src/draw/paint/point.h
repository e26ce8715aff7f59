// Floating-point geometry and easing, for looks only.
#pragma once

#include "base/geometry.h"

#include <math.h>

#define TURN 6.2831853F

typedef struct {
  float x, y;
} point_t;

typedef struct {
  float left, top, right, bottom;
} area_t;

static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float greater(float a, float b) { return a > b ? a : b; }
static inline float clamp(float a, float low, float high) { return greater(low, lesser(a, high)); }
static inline float mix(float a, float b, float share) { return a + (b - a) * share; }

// How far through something `length` ticks long we are at `age`, from 0 to 1, slowing at the end.
static inline float ease_out(float age, float length) {
  float left = 1 - clamp(age / length, 0, 1);
  return 1 - left * left * left;
}

// The same, overshooting a little before it settles.
static inline float ease_pop(float age, float length) {
  float t = clamp(age / length, 0, 1) - 1;
  return 1 + t * t * (2.7F * t + 1.7F);
}

// A steady number from 0 to 1 for each seed.
static inline float scatter(int seed) {
  uint32_t bits = (uint32_t)seed * 0x9E3779B1U;
  bits = (bits ^ (bits >> 15)) * 0x85EBCA77U;
  bits = (bits ^ (bits >> 13)) * 0xC2B2AE3DU;
  return (float)(bits >> 16) / 0x10000;
}

static inline point_t point_of(vec_t v) { return (point_t){(float)v.x, (float)v.y}; }
static inline point_t point_add(point_t a, point_t b) { return (point_t){a.x + b.x, a.y + b.y}; }
static inline point_t point_sub(point_t a, point_t b) { return (point_t){a.x - b.x, a.y - b.y}; }
static inline point_t point_scale(point_t p, float by) { return (point_t){p.x * by, p.y * by}; }
static inline float point_length(point_t p) { return sqrtf(p.x * p.x + p.y * p.y); }
static inline float point_angle(point_t p) { return atan2f(p.y, p.x); }
static inline point_t point_of_fixed(vec_t v) { return point_scale(point_of(v), 1.0F / FIXED_ONE); }
static inline vec_t point_floor(point_t p) { return (vec_t){(int)floorf(p.x), (int)floorf(p.y)}; }

static inline point_t point_polar(float angle, float length) {
  return (point_t){cosf(angle) * length, sinf(angle) * length};
}

static inline point_t point_mix(point_t a, point_t b, float share) {
  return (point_t){mix(a.x, b.x, share), mix(a.y, b.y, share)};
}

static inline point_t point_resized(point_t p, float length) {
  return point_scale(p, length / greater(point_length(p), 0.001F));
}

static inline area_t area_of(rect_t r) {
  return (area_t){(float)r.x, (float)r.y, (float)rect_right(r), (float)rect_bottom(r)};
}

// The whole pixels that it touches.
static inline rect_t area_covering(area_t a) {
  vec_t first = point_floor((point_t){a.left, a.top});
  vec_t last = point_floor((point_t){a.right, a.bottom});
  return (rect_t){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static inline area_t area_including(area_t a, point_t p) {
  return (area_t){lesser(a.left, p.x), lesser(a.top, p.y), greater(a.right, p.x),
                  greater(a.bottom, p.y)};
}

static inline bool area_overlaps(area_t a, area_t b) {
  return a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
}

static inline bool area_holds(area_t a, area_t b) {
  return a.left <= b.left && a.right >= b.right && a.top <= b.top && a.bottom >= b.bottom;
}

static inline area_t area_intersection(area_t a, area_t b) {
  return (area_t){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                  lesser(a.bottom, b.bottom)};
}

// Where `part` lies in `whole`, from 0 to 1.
static inline area_t area_shares(area_t whole, area_t part) {
  float across = 1 / (whole.right - whole.left);
  float down = 1 / (whole.bottom - whole.top);
  return (area_t){(part.left - whole.left) * across, (part.top - whole.top) * down,
                  (part.right - whole.left) * across, (part.bottom - whole.top) * down};
}

// The reverse of area_shares.
static inline area_t area_part(area_t whole, area_t shares) {
  return (area_t){
      mix(whole.left, whole.right, shares.left), mix(whole.top, whole.bottom, shares.top),
      mix(whole.left, whole.right, shares.right), mix(whole.top, whole.bottom, shares.bottom)};
}

// x' = a x + c y + shift.x, and y' = b x + d y + shift.y.
typedef struct {
  float a, b, c, d;
  point_t shift;
} transform_t;

static inline point_t transform_apply(const transform_t *t, point_t p) {
  return (point_t){t->a * p.x + t->c * p.y + t->shift.x, t->b * p.x + t->d * p.y + t->shift.y};
}

// Whether it leaves across as across, and down as down.
static inline bool transform_is_upright(const transform_t *t) { return t->b == 0 && t->c == 0; }

// First `inner`, then `outer`.
static inline transform_t transform_within(const transform_t *outer, transform_t inner) {
  return (transform_t){
      outer->a * inner.a + outer->c * inner.b, outer->b * inner.a + outer->d * inner.b,
      outer->a * inner.c + outer->c * inner.d, outer->b * inner.c + outer->d * inner.d,
      transform_apply(outer, inner.shift)};
}

// Stretches, then turns clockwise, then moves to `at`.
static inline transform_t transform_pose(point_t at, float angle, point_t stretch) {
  point_t axis = angle == 0 ? (point_t){1, 0} : point_polar(angle, 1);
  return (transform_t){axis.x * stretch.x, axis.y * stretch.x, -axis.y * stretch.y,
                       axis.x * stretch.y, at};
}

// Turns art that is drawn facing up to face `facing`, exactly.
static inline transform_t transform_facing(point_t at, dir_t facing) {
  point_t out = point_of(dir_vec(facing, 1));
  return (transform_t){-out.y, out.x, -out.x, -out.y, at};
}
