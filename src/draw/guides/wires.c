#include "draw/guides/wires.h"

#include "draw/things/things.h"
#include "sim/bosses/boss.h"

#include <string.h>

enum { CELLS_TO_AN_ARROW = 4, LONGEST_TRAVEL_TICKS = 24, MOST_PIECES = 256 };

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

const wire_cell_t *wire_case(const stage_t *stage, const wire_t *wire) {
  kind_t kind = stage->things[wire->from].kind;
  int count = kind == KIND_BOSS || kind_has(kind, IS_ENEMY) ? wire->cell_count : 0;
  for (int i = wire->first_cell; i < wire->first_cell + count; i++) {
    if (!is_hidden(stage, &stage->wire_cells[i])) {
      return &stage->wire_cells[i];
    }
  }
  return NULL;
}

// A straight piece of one wire, all of it live or all of it dead.
typedef struct {
  area_t line;
  bool is_live, is_lit;
} piece_t;

// Gathered first, since all the casings go under all the cores.
typedef struct {
  piece_t list[MOST_PIECES];
  int count;
} pieces_t;

static area_t line_between(vec_t from, vec_t to) {
  return area_including(area_of((rect_t){from.x, from.y}), point_of(to));
}

static void draw_piece(const frame_t *frame, const piece_t *piece, float width, ink_t ink) {
  area_t line = piece->line;
  float half = width / 2 * sqrtf(greater(frame->pixel_size, 1));
  paint_area(frame->painter,
             (area_t){line.left - half, line.top - half, line.right + half, line.bottom + half},
             ink);
}

static void draw_pieces(const frame_t *frame, pieces_t *pieces) {
  const piece_t *end = pieces->list + pieces->count;
  for (const piece_t *piece = pieces->list; piece < end; piece++) {
    if (piece->is_lit) {
      draw_piece(frame, piece, 12, frame->inks->water);
    }
  }
  for (const piece_t *piece = pieces->list; piece < end; piece++) {
    draw_piece(frame, piece, 8, frame->inks->ink);
  }
  for (const piece_t *piece = pieces->list; piece < end; piece++) {
    draw_piece(frame, piece, piece->is_live ? 5 : 2.5F, signal_ink(frame, piece->is_live));
  }
  pieces->count = 0;
}

static bool is_shown(const frame_t *frame, const wire_cell_t *cell) {
  return rect_overlaps(cell->box, rect_grown(frame->visible, CELL, CELL)) &&
         !is_hidden(frame->stage, cell);
}

// Follows a wire from a cell for as long as it is shown. Its first and last cells reach on to the
// middle of the next, where their things are; but an open door has nothing there.
static void gather_pieces(const frame_t *frame, pieces_t *pieces, int first, bool is_lit) {
  const stage_t *stage = frame->stage;
  const wire_cell_t *cells = stage->wire_cells;
  const wire_t *wire = &stage->wires[cells[first].wire];
  int last = wire->first_cell + wire->cell_count - 1;
  int back = first == wire->first_cell && !wire_case(stage, wire) ? CELL : CELL / 2;
  int on = stage->things[wire->to].kind == KIND_DOOR ? CELL / 2 : CELL;
  vec_t from = vec_add(rect_centre(cells[first].box), dir_vec(cells[first].in, -back));
  bool live = is_live(frame, first);
  for (int i = first;; i++) {
    bool ends = i == last || !is_shown(frame, &cells[i + 1]);
    bool next_is_live = ends ? live : is_live(frame, i + 1);
    vec_t to = rect_centre(cells[i].box);
    if (pieces->count + 2 > MOST_PIECES) {
      draw_pieces(frame, pieces);
    }
    if (cells[i].in != cells[i].out || next_is_live != live) {
      pieces->list[pieces->count++] = (piece_t){line_between(from, to), live, is_lit};
      from = to;
      live = next_is_live;
    }
    if (ends) {
      to = vec_add(to, dir_vec(cells[i].out, i == last ? on : CELL / 2));
      pieces->list[pieces->count++] = (piece_t){line_between(from, to), live, is_lit};
      return;
    }
  }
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

// The case is tied to its enemy until that is beaten. False if this cell has none.
static bool draw_start(const frame_t *frame, int index) {
  const stage_t *stage = frame->stage;
  const wire_cell_t *cell = &stage->wire_cells[index];
  const wire_t *wire = &stage->wires[cell->wire];
  if (wire_case(stage, wire) != cell) {
    return false;
  }
  point_t at = point_of(rect_centre(cell->box));
  if (wire->from != boss_index(stage) && frame->now->things[wire->from].body.present) {
    frame_dotted(frame, at, frame_thing_centre(frame, wire->from), CELL * 0.7F, 20, 0.5F,
                 frame->inks->signal);
  }
  draw_signal_case(frame, wire->from, SPRITE(frame, defeat), at);
  return true;
}

void draw_wires(const frame_t *frame, const circuit_t *lit) {
  const stage_t *stage = frame->stage;
  rect_t around = rect_grown(frame->visible, CELL, CELL);
  pieces_t pieces;
  pieces.count = 0;
  BUCKETS_EACH (near, &stage->near_wire_cells, around) {
    const wire_cell_t *cell = &stage->wire_cells[near.item];
    const wire_t *wire = &stage->wires[cell->wire];
    if ((near.item == wire->first_cell || !is_shown(frame, cell - 1)) && !is_hidden(stage, cell)) {
      gather_pieces(frame, &pieces, near.item, lit->is_lit && lit->has[wire->from]);
    }
  }
  draw_pieces(frame, &pieces);
  BUCKETS_EACH (near, &stage->near_wire_cells, around) {
    if (!is_hidden(stage, &stage->wire_cells[near.item]) && !draw_start(frame, near.item)) {
      draw_traffic(frame, near.item);
    }
  }
}
