// Long things in the scenery: a ribbon of paper that curves and twists, and a straight cord.
#pragma once

#include "draw/paint/frame.h"

typedef struct {
  const stroke_point_t *points;
  int count; // 0 if the scenery is neither
  rect_t bounds;
  float ripple; // pixels
} ribbon_t;

// A ribbon shows `back` where it has twisted over.
ribbon_t ribbon_prepare(arena_t *arena, const scenery_t *placed, ink_t front, ink_t back);
void draw_ribbon(const frame_t *frame, const ribbon_t *ribbon);
