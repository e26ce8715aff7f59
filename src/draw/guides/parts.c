#include "draw/guides/parts.h"

#include "draw/guides/wires.h"
#include "draw/scenery/ground.h"
#include "sim/physics/mouth.h"
#include "sim/pools.h"
#include "sim/things/cube.h"

static const char *const NOZZLE_NAMES[GEL_COUNT] = {"nozzle-water", "nozzle-blue", "nozzle-orange",
                                                    "nozzle-white"};

static const char *const WAY_NAMES[] = {
    [WAY_IN] = "way-in", [WAY_SECRET] = NULL, [WAY_FOR_LATER] = "way-later", [WAY_OUT] = "way-out"};

static const char *name_of(const room_view_t *view, int index) {
  const thing_t *thing = &view->stage->things[index];
  switch (thing->kind) {
  case KIND_EXIT: return WAY_NAMES[room_view_way(view, index)];
  case KIND_PICKUP: return ABILITY_NAMES[thing->variant];
  case KIND_TRIGGER: return thing->on_press ? "lectern" : NULL;
  case KIND_GEL_DISPENSER: return NOZZLE_NAMES[thing->variant];
  case KIND_SENSOR: return thing->wire_count ? "sensor" : NULL;
  case KIND_GATE: return stage_thing_only_remembers(thing) ? "memory" : LOGIC_NAMES[thing->variant];
  case KIND_CUBE:
  case KIND_CUBE_DISPENSER: return thing->prism ? "prism" : "cube";
  case KIND_PORTAL:
  case KIND_PAINT: return NULL; // they are in the state
  default: return kind_has(thing->kind, IS_UNSEEN) ? NULL : KIND_NAMES[thing->kind];
  }
}

static bool is_gone(const room_view_t *view, int thing) {
  kind_t kind = view->stage->things[thing].kind;
  const thing_state_t *state = &view->now->things[thing];
  if (kind_has(kind, IS_BODY) || kind == KIND_CRACKED) {
    return !state->body.present; // or, for a cube, in the player's hands
  }
  return kind_has(kind, IS_PRIZE) && state->on;
}

// A post is taller than the box that the rules give it.
static rect_t box_of(const room_view_t *view, int index) {
  const thing_t *thing = &view->stage->things[index];
  if (thing->kind == KIND_CHECKPOINT) {
    return rect_standing(thing->point, CELL, 5 * CELL / 2);
  }
  if (thing->kind == KIND_TRIGGER) {
    return rect_standing(rect_foot(thing->box), CELL, 2 * CELL);
  }
  if (thing->kind == KIND_SENSOR) {
    return rect_around(rect_centre(thing->box), CELL, CELL);
  }
  return kind_has(thing->kind, IS_BODY | IS_SOLID) ? view->now->things[index].body.box : thing->box;
}

static rect_t patch_of(const stage_t *stage, const paint_t *paint) {
  const edge_t *face = &stage->faces[paint->face];
  int length = paint->high - paint->low;
  return dir_is_level(face->facing) ? (rect_t){face->box.x, paint->low, face->box.w, length}
                                    : (rect_t){paint->low, face->box.y, length, face->box.h};
}

static const char *terrain_name(tile_t tile) {
  return tile == TILE_MESH || tile == TILE_LEDGE || (TILES[tile].traits & HURTS) ? TILES[tile].name
                                                                                 : NULL;
}

typedef struct {
  rect_t area;
  visit_part_t *visit;
  void *subject;
} visitor_t;

static void offer(const visitor_t *visitor, part_t part) {
  if (part.name && rect_overlaps(part.box, visitor->area)) {
    visitor->visit(part, visitor->subject);
  }
}

// What stays behind when a thing moves: a cube's home, or the case where a beaten one's wire
// begins.
static void offer_belongings(const visitor_t *visitor, const room_view_t *view, int index) {
  const stage_t *stage = view->stage;
  const thing_t *thing = &stage->things[index];
  if (thing->kind == KIND_CUBE_DISPENSER) {
    offer(visitor, (part_t){"cube-dispenser", thing->box, index, NONE});
  } else if (thing->kind == KIND_CUBE &&
             !rect_overlaps(thing->box, view->now->things[index].body.box)) {
    offer(visitor, (part_t){"cube-home", thing->box, index, NONE});
  }
  for (int wire = thing->first_wire; wire < thing->first_wire + thing->wire_count; wire++) {
    const wire_cell_t *cell = wire_case(stage, &stage->wires[wire]);
    if (cell) {
      offer(visitor, (part_t){"beaten", cell->box, index, NONE});
    }
  }
}

void parts_visit(const room_view_t *view, rect_t area, visit_part_t *visit, void *subject) {
  const stage_t *stage = view->stage;
  const visitor_t visitor = {area, visit, subject};
  for (int thing = 0; thing < stage->thing_count; thing++) {
    if (!is_gone(view, thing)) {
      offer(&visitor, (part_t){name_of(view, thing), box_of(view, thing), thing, NONE});
    }
    offer_belongings(&visitor, view, thing);
  }
  EACH_PORTAL (which, view->now) {
    const portal_t *portal = &view->now->portals[which];
    rect_t box = rect_around(portal->centre, PORTAL_LENGTH, PORTAL_LENGTH);
    offer(&visitor, (part_t){portal->open ? "portal" : NULL,
                             rect_extended(box, portal->facing, -CELL / 2), NONE, which});
  }
  const paint_t *paints = room_paint(stage, view->now);
  for (const paint_t *paint = paints; paint < paints + view->now->paint_count; paint++) {
    offer(&visitor, (part_t){GEL_NAMES[paint->gel], patch_of(stage, paint), NONE, NONE});
  }
  BUCKETS_EACH (near, &stage->near_edges, area) {
    const edge_t *edge = &stage->edges[near.item];
    bool shows = edge_shows_paper(edge) && !edge_faces_out_of_room(stage, edge);
    offer(&visitor, (part_t){shows ? "paper" : NULL, edge->box, NONE, NONE});
  }
  BUCKETS_EACH (near, &stage->near_strips, area) {
    const strip_t *strip = &stage->strips[near.item];
    offer(&visitor, (part_t){terrain_name(strip->tile), strip->box, NONE, NONE});
  }
}

static bool is_terrain(part_t part) { return part.thing == NONE && part.portal == NONE; }

static void keep_smallest(part_t part, void *subject) {
  part_t *best = subject;
  bool is_smaller = part.box.w * part.box.h < best->box.w * best->box.h;
  if (!best->name || (is_smaller && is_terrain(part) == is_terrain(*best))) {
    *best = part;
  }
}

part_t part_at(const room_view_t *view, vec_t point, int reach) {
  part_t best = {.thing = NONE, .portal = NONE};
  parts_visit(view, rect_around(point, 2 * reach, 2 * reach), keep_smallest, &best);
  return best;
}
