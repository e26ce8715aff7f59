// The shape of a sloping cell: a column of solid for each of its pixels across.
#pragma once

#include "stage/stage.h"

static inline const tile_info_t *slope_at(const stage_t *stage, vec_t cell) {
  return &TILES[stage_tile(stage, cell)];
}

// The y of the topmost solid pixel at `x`, which is brought within the cell.
static inline int slope_top(const stage_t *stage, vec_t cell, int x) {
  const tile_info_t *slope = slope_at(stage, cell);
  int across = int_clamp(x - cell.x * CELL, 0, CELL - 1);
  int from_low_side = slope->gradient > 0 ? across + 1 : CELL - across;
  return (cell.y + 1) * CELL - slope->base - (from_low_side * int_abs(slope->gradient) + 1) / 2;
}

// To a box moving in `dir`, a slope is as good as this rectangle, which may be empty.
static inline rect_t slope_obstacle(const stage_t *stage, vec_t cell, rect_t box, dir_t dir) {
  const tile_info_t *slope = slope_at(stage, cell);
  rect_t whole = cell_rect(cell);
  if (!dir_is_level(dir)) {
    int top = slope_top(stage, cell, slope->gradient > 0 ? rect_right(box) - 1 : box.x);
    return rect_side(whole, DIR_DOWN, rect_bottom(whole) - top);
  }
  int headroom = rect_bottom(whole) - slope->base - rect_bottom(box);
  int low_columns = int_clamp(2 * headroom / int_abs(slope->gradient), 0, CELL);
  return rect_side(whole, slope->gradient > 0 ? DIR_RIGHT : DIR_LEFT, CELL - low_columns);
}

// The y of an up-facing face's surface at `x`.
static inline int face_height(const edge_t *face, int x) {
  int gradient = TILES[face->tile].gradient;
  int from_high_end = gradient > 0 ? rect_right(face->box) - x : x - face->box.x;
  return face->box.y + from_high_end * int_abs(gradient) / 2;
}
