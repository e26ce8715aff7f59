// What the painter makes and an output draws: quads on the screen, from back to front.
#pragma once

#include "draw/paint/atlas.h"

enum { QUAD = 4, BATCH_QUADS = 4096 };

// The `texture` of a shape that has no picture.
#define FLAT ((point_t){-1, -1})

typedef struct {
  point_t at; // in the screen's own pixels
  ink_t ink;
  point_t texture; // in its sheet, from 0 to 1
} vertex_t;

// Two triangles, which share corners 0 and 2. A sprite's corners all have one ink.
typedef struct {
  vertex_t corners[QUAD];
} quad_t;

typedef struct {
  ink_t ground; // unless it is clear, the whole screen is first filled with it
  int count;
  uint8_t sheets[BATCH_QUADS]; // NO_SHEET for a flat shape
  // For upright scenery, where the whole of its sheet lies on the screen. It has no width
  // otherwise.
  area_t spreads[BATCH_QUADS];
  quad_t quads[BATCH_QUADS];
} batch_t;

static inline area_t quad_bounds(const quad_t *quad) {
  point_t first = quad->corners[0].at;
  area_t bounds = {first.x, first.y, first.x, first.y};
  for (int i = 1; i < QUAD; i++) {
    bounds = area_including(bounds, quad->corners[i].at);
  }
  return bounds;
}
