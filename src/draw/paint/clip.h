// Adds shapes that are already on the screen to the painter's batch, cut to what its state shows.
#pragma once

#include "draw/paint/painter_state.h"

// A shape whose sides are the screen's own. Its texture may run either way.
typedef struct {
  area_t area, texture;
  ink_t top, bottom;
  uint8_t sheet;
  area_t spread; // as a batch has it
} upright_t;

void clip_upright(painter_t *painter, const upright_t *shape);

// It must be convex.
void clip_quad(painter_t *painter, const quad_t *quad, uint8_t sheet);

// Those of `windows` that `area` touches.
void clip_windows(windows_t *touched, const windows_t *windows, area_t area);
