// The part of a stage that can be seen into, for drawing it and for its outline on the map.
#pragma once

#include "stage/stage.h"

typedef struct {
  rect_t *cells; // they do not overlap
  int count;
} open_boxes_t;

open_boxes_t stage_open_boxes(const stage_t *stage, arena_t *arena);
