#include "stage/open_boxes.h"

#include "base/cell_boxes.h"

_Static_assert(STAGE_MAX_SIDE <= MOST_BOXED_COLUMNS, "a stage is too wide for cell_boxes");

static bool is_open(const void *stage, vec_t cell) {
  return !(stage_traits(stage, cell) & STOPS_SHOTS);
}

open_boxes_t stage_open_boxes(const stage_t *stage, arena_t *arena) {
  vec_t size = {stage->columns, stage->rows};
  rect_t *cells = ARENA_ARRAY(arena, rect_t, cell_boxes(stage, size, is_open, NULL));
  return (open_boxes_t){cells, cell_boxes(stage, size, is_open, cells)};
}
