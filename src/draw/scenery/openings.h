// Where the mass is not, as a few rectangles: all that the backdrop can be seen through.
#pragma once

#include "draw/paint/frame.h"

enum { BEYOND = 20000 }; // the room's border cells go on this far, to fill a window of any shape

typedef struct {
  const rect_t *boxes;
  buckets_t near;
} openings_t;

// Extended by BEYOND, at whichever of the room's two sides it touches.
rect_t reaching_outward(const stage_t *stage, rect_t box);

openings_t openings_find(arena_t *arena, const stage_t *stage);

// Puts them on the screen. False if too many are in view.
bool openings_in_view(const openings_t *openings, const frame_t *frame, windows_t *windows);
