#include "draw/things.h"

static void (*const DRAW[KIND_COUNT])(const frame_t *frame, int thing) = {
    [KIND_EXIT] = draw_exit,     [KIND_CHECKPOINT] = draw_checkpoint,
    [KIND_PICKUP] = draw_pickup, [KIND_BUTTON] = draw_button,
    [KIND_DOOR] = draw_door,
};

void draw_fixtures(const frame_t *frame) {
  BUCKETS_EACH (near, &frame->stage->near_things, rect_grown(frame->visible, 3 * CELL, 3 * CELL)) {
    kind_t kind = frame->stage->things[near.item].kind;
    if (DRAW[kind]) {
      DRAW[kind](frame, near.item);
    }
  }
}
