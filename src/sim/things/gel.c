#include "sim/things/gel.h"

#include "sim/physics/projectile.h"
#include "sim/rules.h"

#include <string.h>

// The first interval on `face` that reaches `place`, or else on a later face.
static int first_reaching(const paint_t *paint, int count, int face, int place) {
  int low = 0;
  while (low < count) {
    int middle = (low + count) / 2;
    if (paint[middle].face < face || (paint[middle].face == face && paint[middle].high < place)) {
      low = middle + 1;
    } else {
      count = middle;
    }
  }
  return low;
}

void gel_paint(const sim_t *sim, int face, int low, int high, gel_t gel) {
  const edge_t *edge = &sim->stage->faces[face];
  dir_t along = dir_along(edge->facing);
  paint_t fresh = {face, (int16_t)int_max(low, rect_trail(edge->box, along)),
                   (int16_t)int_min(high, rect_lead(edge->box, along)), gel};
  paint_t *paint = room_paint(sim->stage, sim->room);
  int count = sim->room->paint_count;
  int first = first_reaching(paint, count, face, fresh.low);
  int end = first;
  while (end < count && paint[end].face == face && paint[end].low <= fresh.high) {
    end++;
  }

  // What is left of the first and last that it touches, with the new paint between them.
  paint_t before = first < end ? paint[first] : fresh;
  paint_t after = first < end ? paint[end - 1] : fresh;
  before.high = fresh.low;
  after.low = fresh.high;
  paint_t pieces[3];
  int piece_count = 0;
  const paint_t candidates[] = {before, fresh, after};
  for (const paint_t *piece = candidates; piece < candidates + COUNT_OF(candidates); piece++) {
    if (piece->low >= piece->high || piece->gel == GEL_WATER) {
      continue;
    }
    if (piece_count && pieces[piece_count - 1].gel == piece->gel &&
        pieces[piece_count - 1].high == piece->low) {
      pieces[piece_count - 1].high = piece->high;
    } else {
      pieces[piece_count++] = *piece;
    }
  }
  int new_count = count - (end - first) + piece_count;
  if (fresh.low < fresh.high && new_count <= paint_capacity(sim->stage)) {
    memmove(paint + first + piece_count, paint + end, sizeof *paint * (count - end));
    memcpy(paint + first, pieces, sizeof *paint * piece_count);
    sim->room->paint_count = new_count;
  }
}

int gel_length(const stage_t *stage, const room_t *room) {
  const paint_t *paint = room_paint(stage, room);
  int length = 0;
  for (int i = 0; i < room->paint_count; i++) {
    length += paint[i].high - paint[i].low;
  }
  return length;
}

const paint_t *gel_paint_at(const stage_t *stage, const room_t *room, int face, int place) {
  const paint_t *paint = room_paint(stage, room);
  int index = first_reaching(paint, room->paint_count, face, place + 1);
  bool covers = index < room->paint_count && paint[index].face == face && paint[index].low <= place;
  return covers ? &paint[index] : NULL;
}

gel_t gel_touching(const stage_t *stage, const room_t *room, int face, rect_t box) {
  if (face == NONE || !room->paint_count) {
    return GEL_WATER;
  }
  dir_t along = dir_along(stage->faces[face].facing);
  int low = rect_trail(box, along);
  int high = rect_lead(box, along);
  const paint_t *paint = room_paint(stage, room);
  gel_t gel = GEL_WATER;
  int most = 0;
  for (int i = first_reaching(paint, room->paint_count, face, low);
       i < room->paint_count && paint[i].face == face && paint[i].low < high; i++) {
    int covered = int_min(high, paint[i].high) - int_max(low, paint[i].low);
    gel = covered > most ? paint[i].gel : gel;
    most = int_max(most, covered);
  }
  return gel;
}

static void lay_paint(const sim_t *sim, int paint) {
  const thing_t *thing = &sim->stage->things[paint];
  dir_t along = dir_along(thing->facing);
  // Its own cells, for slopes, and those behind them.
  EACH_CELL (cell, rect_extended(thing->box, dir_opposite(thing->facing), 1)) {
    int face = stage_face_id(sim->stage, cell, thing->facing);
    if (face != NONE) {
      gel_paint(sim, face, rect_trail(thing->box, along), rect_lead(thing->box, along),
                thing->variant);
    }
  }
}

static void dispense(const sim_t *sim, kind_t kind) {
  EACH_OF_KIND (i, sim->stage, kind) {
    const thing_t *thing = &sim->stage->things[i];
    thing_state_t *state = &sim->room->things[i];
    state->timer = state->on ? state->timer + 1 : 0;
    if (state->timer > thing->delay) {
      state->timer -= thing->ticks;
      state->touched_at = sim->room->tick;
      projectile_throw_blob(sim, rect_centre(thing->box),
                            dir_vec(thing->facing, int_scale(thing->speed, FIXED_ONE, 100)),
                            thing->variant);
    }
  }
}

const kind_rules_t PAINT_RULES = {.start = lay_paint};
const kind_rules_t GEL_DISPENSER_RULES = {.step = dispense};
