#include "draw/scenery/openings.h"

rect_t reaching_outward(const stage_t *stage, rect_t box) {
  for (dir_t side = DIR_LEFT; side < DIR_COUNT; side += 2) {
    if (rect_lead(box, side) == rect_lead(stage->bounds, side)) {
      box = rect_extended(box, side, BEYOND);
    }
  }
  return box;
}

static bool is_open(const stage_t *stage, int column, int row) {
  return column < stage->columns && !(stage_traits(stage, (vec_t){column, row}) & STOPS_SHOTS);
}

// Each run of open cells in a row, joined to the one above it if they start and end alike.
// Without `boxes`, it only counts them.
static int find_boxes(const stage_t *stage, rect_t *boxes) {
  struct {
    int end, row, box;
  } latest[STAGE_MAX_SIDE] = {0}; // by the column that it starts in
  int count = 0;
  for (int row = 0; row < stage->rows; row++) {
    for (int start = 0, end = 0; start < stage->columns; start = ++end) {
      while (is_open(stage, end, row)) {
        end++;
      }
      if (end == start) {
        continue;
      }
      bool joins = latest[start].end == end && latest[start].row == row - 1;
      int box = joins ? latest[start].box : count++;
      latest[start].end = end;
      latest[start].row = row;
      latest[start].box = box;
      if (boxes) {
        rect_t run = reaching_outward(stage, rect_of_cells((rect_t){start, row, end - start, 1}));
        boxes[box] = joins ? rect_union(boxes[box], run) : run;
      }
    }
  }
  return count;
}

openings_t openings_find(arena_t *arena, const stage_t *stage) {
  rect_t *boxes = ARENA_ARRAY(arena, rect_t, find_boxes(stage, NULL));
  int count = find_boxes(stage, boxes);
  return (openings_t){boxes, buckets_build(arena, stage->bounds, boxes, sizeof *boxes, count)};
}

bool openings_in_view(const openings_t *openings, const frame_t *frame, windows_t *windows) {
  const painter_t *painter = frame->painter;
  windows->count = 0;
  BUCKETS_EACH (near, &openings->near, frame->visible) {
    if (windows->count == MOST_WINDOWS) {
      return false;
    }
    area_t window = painter_on_screen(painter, area_of(openings->boxes[near.item]));
    window = area_intersection(window, painter->state.clip);
    windows->areas[windows->count] = window;
    windows->count += window.left < window.right && window.top < window.bottom;
  }
  return true;
}
