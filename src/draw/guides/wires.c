#include "draw/guides/wires.h"

#include "draw/things/things.h"
#include "sim/bosses/boss.h"

#include <string.h>

enum { CELLS_TO_AN_ARROW = 3, LONGEST_TRAVEL_TICKS = 24 };

#define CELLS_A_TICK 0.8F
#define TICKS_TO_A_PULSE 12.0F // to cross a cell

static int root_of(int16_t *parents, int thing) {
  while (parents[thing] != thing) {
    thing = parents[thing] = parents[parents[thing]];
  }
  return thing;
}

void circuit_find(circuit_t *circuit, const stage_t *stage, int thing) {
  memset(circuit, 0, sizeof *circuit);
  if (thing == NONE || !(stage->things[thing].wire_count || stage->things[thing].input_count)) {
    return;
  }
  int16_t parents[STAGE_MAX_THINGS];
  for (int i = 0; i < STAGE_MAX_THINGS; i++) {
    parents[i] = (int16_t)i;
  }
  for (const wire_t *wire = stage->wires; wire < stage->wires + stage->wire_count; wire++) {
    int root = root_of(parents, wire->to);
    parents[root_of(parents, wire->from)] = (int16_t)root;
  }
  for (int i = 0; i < stage->thing_count; i++) {
    circuit->has[i] = root_of(parents, i) == root_of(parents, thing);
  }
  circuit->is_lit = true;
}

void circuit_take_all(circuit_t *circuit, const stage_t *stage) {
  memset(circuit->has, true, sizeof circuit->has);
  circuit->is_lit = stage->wire_count;
}

// A boss's wires show from the edge of its arena.
static bool is_hidden(const stage_t *stage, const wire_cell_t *cell) {
  const thing_t *from = &stage->things[stage->wires[cell->wire].from];
  return from->kind == KIND_BOSS && rect_overlaps(from->box, cell->box);
}

// A change runs down the wire for the eye; the rules have it at once.
static bool is_live(const frame_t *frame, int cell) {
  const wire_t *wire = &frame->stage->wires[frame->stage->wire_cells[cell].wire];
  const thing_state_t *source = &frame->now->things[wire->from];
  float speed = greater(CELLS_A_TICK, (float)wire->cell_count / LONGEST_TRAVEL_TICKS);
  return source->on ==
         ((float)(cell - wire->first_cell) < frame_age(frame, source->changed_at) * speed);
}

static void draw_run(const frame_t *frame, vec_t from, vec_t to, float width, ink_t ink) {
  area_t run = area_including(area_of((rect_t){from.x, from.y}), point_of(to));
  float half = width / 2;
  paint_area(frame->painter,
             (area_t){run.left - half, run.top - half, run.right + half, run.bottom + half}, ink);
}

static bool begins_at_case(const stage_t *stage, const wire_t *wire) {
  kind_t kind = stage->things[wire->from].kind;
  return kind == KIND_BOSS || kind_has(kind, IS_ENEMY);
}

// The first and last cells reach on to the middle of the next, where their things are. An open door
// has nothing there.
static void draw_cell(const frame_t *frame, int index, float width, ink_t ink) {
  const stage_t *stage = frame->stage;
  const wire_cell_t *cell = &stage->wire_cells[index];
  const wire_t *wire = &stage->wires[cell->wire];
  vec_t centre = rect_centre(cell->box);
  bool is_last = index == wire->first_cell + wire->cell_count - 1;
  int back = index == wire->first_cell && !begins_at_case(stage, wire) ? CELL : CELL / 2;
  int on = is_last && stage->things[wire->to].kind != KIND_DOOR ? CELL : CELL / 2;
  vec_t start = vec_add(centre, dir_vec(cell->in, -back));
  if (cell->in != cell->out) {
    draw_run(frame, start, centre, width, ink);
    start = centre;
  }
  draw_run(frame, start, vec_add(centre, dir_vec(cell->out, on)), width, ink);
}

// Beads run along a live wire. A dead one has arrows, which say which way they would.
static void draw_traffic(const frame_t *frame, int index) {
  const wire_cell_t *cell = &frame->stage->wire_cells[index];
  int along = index - frame->stage->wires[cell->wire].first_cell;
  point_t centre = point_of(rect_centre(cell->box));
  float travelled = frame->idle_time / TICKS_TO_A_PULSE;
  if (!is_live(frame, index)) {
    if (along % CELLS_TO_AN_ARROW == 1 && cell->in == cell->out) {
      paint_posed(frame->painter, SPRITE(frame, wire), transform_facing(centre, cell->out),
                  signal_ink(frame, 0));
    }
  } else if ((along + (int)travelled) % 2 == 0) {
    float past = travelled - floorf(travelled) - 0.5F;
    point_t way = point_of(dir_vec(past < 0 ? cell->in : cell->out, CELL));
    paint_sprite(frame->painter, SPRITE(frame, bead), point_add(centre, point_scale(way, past)),
                 frame->inks->paper);
  }
}

// An enemy walks off, so its wire begins at a case that is tied to it until it is beaten.
static void draw_start(const frame_t *frame, int index) {
  const stage_t *stage = frame->stage;
  const wire_cell_t *cell = &stage->wire_cells[index];
  const wire_t *wire = &stage->wires[cell->wire];
  bool is_first = index == wire->first_cell || is_hidden(stage, cell - 1);
  if (is_first && begins_at_case(stage, wire)) {
    point_t at = point_of(rect_centre(cell->box));
    if (wire->from != boss_index(stage) && frame->now->things[wire->from].body.present) {
      frame_dotted(frame, at, frame_thing_centre(frame, wire->from), CELL * 0.7F, 14, 0.5F,
                   frame->inks->signal);
    }
    draw_signal_case(frame, wire->from, SPRITE(frame, defeat), at);
  }
}

#define EACH_SHOWN_CELL(near, frame)                                                               \
  BUCKETS_EACH (near, &(frame)->stage->near_wire_cells, rect_grown((frame)->visible, CELL, CELL))  \
    if (!is_hidden((frame)->stage, &(frame)->stage->wire_cells[(near).item]))

void draw_wires(const frame_t *frame, const circuit_t *lit) {
  const stage_t *stage = frame->stage;
  float bold = sqrtf(greater(frame->pixel_size, 1));
  EACH_SHOWN_CELL (near, frame) {
    if (lit->is_lit && lit->has[stage->wires[stage->wire_cells[near.item].wire].from]) {
      draw_cell(frame, near.item, 12 * bold, frame->inks->water);
    }
  }
  EACH_SHOWN_CELL (near, frame) {
    draw_cell(frame, near.item, 8 * bold, frame->inks->ink);
  }
  EACH_SHOWN_CELL (near, frame) {
    bool live = is_live(frame, near.item);
    draw_cell(frame, near.item, (live ? 5 : 2.5F) * bold, signal_ink(frame, live));
  }
  EACH_SHOWN_CELL (near, frame) {
    draw_traffic(frame, near.item);
  }
  EACH_SHOWN_CELL (near, frame) {
    draw_start(frame, near.item);
  }
}
