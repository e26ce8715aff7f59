#include "stage/placement.h"

#include <string.h>

static rect_t arrival_box(const thing_t *thing) {
  return rect_standing(thing->arrival, PLAYER_WIDTH, PLAYER_HEIGHT);
}

static bool settle_exit(const stage_t *stage, thing_t *exit, const json_t *at) {
  bool tall = exit->box.h > exit->box.w;
  vec_t offset = vec_sub(rect_centre(exit->box), rect_centre(stage->bounds));
  dir_t side = offset.x < 0 ? DIR_LEFT : DIR_RIGHT;
  dir_t end = offset.y < 0 ? DIR_UP : DIR_DOWN;
  exit->facing = (int)(tall ? side : end);
  if (exit->arrival.x == INT32_MIN) {
    if (!tall) {
      json_report(at, "an exit that is not taller than wide needs \"arrive\": [column, row]");
      return false;
    }
    exit->arrival = vec_add(rect_foot(exit->box), dir_vec(side, -(exit->box.w / 2 + CELL)));
  }
  const char *slash = exit->text ? strchr(exit->text, '/') : NULL;
  if (exit->text && (!slash || slash == exit->text || !slash[1])) {
    json_report(at, "\"to\" must name a room and one of its exits, as \"room/exit\"");
    return false;
  }
  return true;
}

static bool check_portal(const stage_t *stage, const thing_t *portal, const json_t *at) {
  dir_t facing = portal->facing;
  rect_t wall = rect_moved(rect_side(portal->box, dir_opposite(facing), 1), dir_vec(facing, -1));
  const edge_t *edge = stage_edge_at(stage, (vec_t){wall.x, wall.y}, facing);
  bool fits = edge && (TILES[edge->tile].traits & TAKES_PORTALS) &&
              rect_lead(edge->box, facing) == rect_lead(wall, facing) &&
              rect_lead(edge->box, dir_along(facing)) >= rect_lead(wall, dir_along(facing)) &&
              rect_extent(wall, dir_along(facing)) == PORTAL_LENGTH;
  if (!fits) {
    json_report(at, "a portal facing %s must be two cells long, with paper behind both",
                DIR_NAMES[facing]);
  }
  return fits;
}

static bool check_open(const stage_t *stage, rect_t box, const char *who, const json_t *at) {
  int traits = stage_traits_under(stage, box);
  if (traits & (STOPS_BODIES | HURTS)) {
    vec_t cell = cell_of(rect_centre(box));
    json_report(at, "%s would start inside %s, at column %d, row %d", who,
                traits & STOPS_BODIES ? "a wall" : "spikes", cell.x, cell.y);
  }
  return !(traits & (STOPS_BODIES | HURTS));
}

bool placement_settle(const stage_t *stage, thing_t *thing, const json_t *at) {
  rect_t inside = rect_intersection(thing->box, stage->bounds);
  if (inside.w <= 0 || inside.h <= 0 || inside.w != thing->box.w || inside.h != thing->box.h) {
    json_report(at, "must have a size and lie inside the room, which is %d x %d cells",
                stage->columns, stage->rows);
    return false;
  }
  const kind_info_t *kind = &KINDS[thing->kind];
  thing->box = rect_standing(rect_foot(thing->box), kind->size.x ? kind->size.x : thing->box.w,
                             kind->size.y ? kind->size.y : thing->box.h);
  if (thing->kind == KIND_PORTAL) {
    return check_portal(stage, thing, at);
  }
  if (thing->kind == KIND_EXIT && !settle_exit(stage, thing, at)) {
    return false;
  }
  if (kind->traits & IS_ENTRANCE) {
    thing->arrival = thing->kind == KIND_EXIT ? thing->arrival : rect_foot(thing->box);
    if (!*thing->id) {
      json_report(at, "needs an \"id\", by which saves and other rooms will know it");
      return false;
    }
    return check_open(stage, arrival_box(thing), "the player", at);
  }
  thing->arrival = (vec_t){0};
  return !(kind->traits & IS_BODY) || check_open(stage, thing->box, "it", at);
}

void placement_check_neighbours(const stage_t *stage, int index, const json_t *at) {
  const thing_t *thing = &stage->things[index];
  int traits = KINDS[thing->kind].traits;
  if (!thing->box.w) {
    return;
  }
  rect_t box = traits & IS_ENTRANCE ? arrival_box(thing) : thing->box;
  BUCKETS_EACH (near, &stage->near_things, box) {
    const thing_t *other = &stage->things[near.item];
    bool blocks = (traits & (IS_ENTRANCE | IS_BODY)) && (KINDS[other->kind].traits & IS_SOLID);
    bool ejects = (traits & IS_ENTRANCE) && other->kind == KIND_EXIT &&
                  rect_contains(other->box, rect_centre(box));
    if (blocks || ejects) {
      json_report(at, "%s would start inside the %s \"%s\"",
                  traits & IS_ENTRANCE ? "the player" : "it", KIND_NAMES[other->kind], other->id);
      return;
    }
  }
  for (int i = stage->kinds[KIND_PORTAL].first; thing->kind == KIND_PORTAL && i < index; i++) {
    const thing_t *other = &stage->things[i];
    if (other->variant == thing->variant ||
        (other->facing == thing->facing && rect_overlaps(other->box, thing->box))) {
      json_report(at, "a stage can place each portal once, and not over the other");
      return;
    }
  }
}
