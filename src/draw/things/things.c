#include "draw/things/things.h"

static const kind_look_t *const LOOKS[KIND_COUNT] = {
#define KIND(id, ...) &id##_LOOK,
#include "stage/kind_list.h"
};

static void draw_thing(const frame_t *frame, int thing, thing_layer_t layer) {
  draw_thing_t *draw = LOOKS[frame->stage->things[thing].kind]->layers[layer];
  if (draw) {
    draw(frame, thing);
  }
}

void draw_things(const frame_t *frame, thing_layer_t layer) {
  if (layer == LAYER_FIXTURES) {
    BUCKETS_EACH (near, &frame->stage->near_things,
                  rect_grown(frame->visible, 3 * CELL, 3 * CELL)) {
      draw_thing(frame, near.item, layer);
    }
    return;
  }
  const stage_t *stage = frame->stage;
  for (int first = 0; first < stage->thing_count;) { // kind by kind, of those that the stage has
    kind_t kind = stage->things[first].kind;
    int end = int_max(stage->kinds[kind].first + stage->kinds[kind].count, first + 1);
    for (int thing = first; thing < end && LOOKS[kind]->layers[layer]; thing++) {
      draw_thing(frame, thing, layer);
    }
    first = end;
  }
}

void draw_cubes(const frame_t *frame) {
  for (thing_layer_t layer = LAYER_HOMES; layer <= LAYER_CARRIED; layer++) {
    EACH_CUBE (cube, frame->stage) {
      draw_thing(frame, cube, layer);
    }
  }
}
