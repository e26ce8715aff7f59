#include "draw/scenery/openings.h"

#include "stage/open_boxes.h"

rect_t reaching_outward(const stage_t *stage, rect_t box) {
  for (dir_t side = DIR_LEFT; side < DIR_COUNT; side += 2) {
    if (rect_lead(box, side) == rect_lead(stage->bounds, side)) {
      box = rect_extended(box, side, BEYOND);
    }
  }
  return box;
}

openings_t openings_find(arena_t *arena, const stage_t *stage) {
  open_boxes_t open = stage_open_boxes(stage, arena);
  rect_t *boxes = open.cells;
  for (int i = 0; i < open.count; i++) {
    boxes[i] = reaching_outward(stage, rect_of_cells(boxes[i]));
  }
  return (openings_t){boxes, buckets_build(arena, stage->bounds, boxes, sizeof *boxes, open.count)};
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
