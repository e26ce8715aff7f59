// Groups the cells of a grid that hold one value and join side to side, by union-find.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

typedef struct {
  rect_t cells; // the bounding box, in columns and rows
  int value;
  int size; // cells.w * cells.h only if the region is a full rectangle
} region_t;

// Regions come in reading order of their first cells. Cells that hold 0 belong to none.
region_t *regions_find(arena_t *arena, const uint8_t *values, int columns, int rows, int *count);
