#include "draw/things/things.h"

#define CELLS_A_TICK 2.5F

void draw_wires(const frame_t *frame) {
  const stage_t *stage = frame->stage;

  BUCKETS_EACH (near, &stage->near_wire_cells, frame->visible) {
    const wire_cell_t *cell = &stage->wire_cells[near.item];
    const wire_t *wire = &stage->wires[cell->wire];
    const thing_t *from = &stage->things[wire->from];
    if (from->kind == KIND_BOSS && rect_overlaps(from->box, cell->box)) {
      continue; // a boss's wires show from the edge of its arena
    }
    const thing_state_t *source = &frame->now->things[wire->from];
    // The change runs down the wire for the eye; the rules have it at once.
    bool reached =
        (float)(near.item - wire->first_cell) < frame_age(frame, source->changed_at) * CELLS_A_TICK;
    ink_t ink = signal_ink(frame, source->on == reached ? 1 : 0);
    point_t centre = point_of(rect_centre(cell->box));
    paint_posed(frame->painter, SPRITE(frame, wire), transform_facing(centre, cell->out), ink);
    paint_posed(frame->painter, SPRITE(frame, wire),
                transform_facing(centre, dir_opposite(cell->in)), ink);
  }
}
