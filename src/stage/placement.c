#include "stage/placement.h"

#include "stage/slopes.h"

#include <string.h>

CAUSE(bad_destination)
CAUSE(needs_arrival)
CAUSE(portal_unbacked, (const char *, choice))
CAUSE(the_player)
CAUSE(the_thing)
CAUSE(starts_in_wall, (cause_t, who), (int, column), (int, row))
CAUSE(starts_in_hazard, (cause_t, who), (const char *, tile), (int, column), (int, row))
CAUSE(negative_reach)
CAUSE(reaches_outside)
CAUSE(outside_room, (int, columns), (int, rows))
CAUSE(needs_id)
CAUSE(not_a_latch)
CAUSE(small_arena, (int, columns), (int, rows))
CAUSE(not_level)
CAUSE(second_boss)
CAUSE(starts_in_thing, (cause_t, who), (const char *, kind), (const char *, id))
CAUSE(portal_twice)

enum { FIZZLER_THICKNESS = 12, LEAST_BUTTON_WIDTH = 80 };

static rect_t arrival_box(const thing_t *thing) {
  return rect_standing(thing->point, PLAYER_WIDTH, PLAYER_HEIGHT);
}

// Of `low` and its opposite: the side that is closed, or if both are alike, the nearer border.
static dir_t leads_out(const stage_t *stage, rect_t box, dir_t low) {
  dir_t high = dir_opposite(low);
  bool low_closed =
      stage_traits_under(stage, rect_moved(rect_side(box, low, 1), dir_vec(low, 1))) & STOPS_BODIES;
  bool high_closed =
      stage_traits_under(stage, rect_moved(rect_side(box, high, 1), dir_vec(high, 1))) &
      STOPS_BODIES;
  bool nearer_low = vec_toward(vec_sub(rect_centre(box), rect_centre(stage->bounds)), low) > 0;
  bool out_by_low = low_closed == high_closed ? nearer_low : low_closed;
  return out_by_low ? low : high;
}

static bool split_destination(thing_t *exit, const json_t *at) {
  char *room = arena_copy_text(at->document->arena, exit->text);
  char *slash = strchr(room, '/');
  if (!slash || slash == room || !slash[1]) {
    json_report(at, cause_bad_destination());
    return false;
  }
  *slash = '\0';
  exit->to_room = room;
  exit->to_entrance = slash + 1;
  return true;
}

static bool settle_exit(const stage_t *stage, thing_t *exit, const json_t *at) {
  bool tall = exit->box.h > exit->box.w;
  dir_t side = leads_out(stage, exit->box, tall ? DIR_LEFT : DIR_UP);
  exit->facing = (int)side;
  if (!json_member(at, "arrive").node) {
    if (!tall) {
      json_report(at, cause_needs_arrival());
      return false;
    }
    exit->point = vec_add(rect_foot(exit->box), dir_vec(side, -(exit->box.w / 2 + CELL)));
  }
  return !exit->text || split_destination(exit, at);
}

static bool check_portal(const stage_t *stage, const thing_t *portal, const json_t *at) {
  dir_t facing = portal->facing;
  rect_t wall = rect_moved(rect_side(portal->box, dir_opposite(facing), 1), dir_vec(facing, -1));
  bool fits =
      rect_lead(wall, facing) % CELL == 0 && rect_extent(wall, dir_along(facing)) == PORTAL_LENGTH;
  EACH_CELL (cell, wall) {
    fits = fits && (stage_traits(stage, cell) & STOPS_SHOTS) && stage_has_cell(stage, cell);
  }
  if (!fits) {
    json_report(at, cause_portal_unbacked(DIR_NAMES[facing]));
  }
  return fits;
}

static bool check_open(const stage_t *stage, rect_t box, cause_t (*who)(void), const json_t *at) {
  EACH_CELL (cell, box) {
    int traits = stage_traits(stage, cell);
    bool in_slope =
        (traits & SLOPED) && rect_overlaps(box, slope_obstacle(stage, cell, box, DIR_DOWN));
    if (in_slope || (traits & (STOPS_BODIES | HURTS))) {
      json_report(at, traits & HURTS
                          ? cause_starts_in_hazard(who(), TILES[stage_tile(stage, cell)].name,
                                                   cell.x, cell.y)
                          : cause_starts_in_wall(who(), cell.x, cell.y));
      return false;
    }
  }
  return true;
}

static bool is_inside(const stage_t *stage, rect_t box) {
  rect_t inside = rect_intersection(box, stage->bounds);
  return box.w > 0 && box.h > 0 && inside.w == box.w && inside.h == box.h;
}

static bool settle_movement(const stage_t *stage, thing_t *thing, const json_t *at) {
  if (thing->kind == KIND_CRUSHER) {
    thing->reach = rect_extended(thing->box, thing->facing, thing->distance);
  }
  for (int i = 0; thing->kind == KIND_PLATFORM && i < thing->path.count; i++) {
    vec_t corner = thing->path.points[i];
    thing->reach =
        rect_union(thing->reach, (rect_t){corner.x, corner.y, thing->box.w, thing->box.h});
  }
  if (thing->distance < 0) {
    json_report(at, cause_negative_reach());
    return false;
  }
  if (!is_inside(stage, thing->reach)) {
    json_report(at, cause_reaches_outside());
    return false;
  }
  return true;
}

// A fizzler is a thin curtain down the middle of its cells.
static rect_t thinned(rect_t box) {
  return box.h >= box.w ? rect_around(rect_centre(box), FIZZLER_THICKNESS, box.h)
                        : rect_around(rect_centre(box), box.w, FIZZLER_THICKNESS);
}

bool placement_settle(const stage_t *stage, thing_t *thing, const json_t *at) {
  if (!is_inside(stage, thing->box)) {
    json_report(at, cause_outside_room(stage->columns, stage->rows));
    return false;
  }
  const kind_info_t *kind = &KINDS[thing->kind];
  thing->box = rect_standing(rect_foot(thing->box), kind->size.x ? kind->size.x : thing->box.w,
                             kind->size.y ? kind->size.y : thing->box.h);
  if (thing->kind == KIND_BUTTON) {
    thing->box = rect_standing(rect_foot(thing->box), int_max(thing->box.w, LEAST_BUTTON_WIDTH),
                               thing->box.h);
  }
  thing->box = thing->reach = thing->kind == KIND_FIZZLER ? thinned(thing->box) : thing->box;
  if (thing->kind == KIND_PORTAL) {
    return check_portal(stage, thing, at);
  }
  if (thing->kind == KIND_EXIT && !settle_exit(stage, thing, at)) {
    return false;
  }
  if (kind->traits & IS_ENTRANCE) {
    thing->point = thing->kind == KIND_EXIT ? thing->point : rect_foot(thing->box);
    if (!*thing->id) {
      json_report(at, cause_needs_id());
      return false;
    }
    return check_open(stage, arrival_box(thing), cause_the_player, at);
  }
  if (thing->kind == KIND_GATE && thing->flag_name && thing->variant != LOGIC_LATCH) {
    json_report(at, cause_not_a_latch());
    return false;
  }
  if (thing->kind == KIND_BOSS &&
      (thing->box.w < LEAST_ARENA_COLUMNS * CELL || thing->box.h < LEAST_ARENA_ROWS * CELL)) {
    json_report(at, cause_small_arena(LEAST_ARENA_COLUMNS, LEAST_ARENA_ROWS));
    return false;
  }
  if (kind_has(thing->kind, IS_ENEMY) && !dir_is_level(thing->facing)) {
    json_report(at, cause_not_level());
    return false;
  }
  if (kind->traits & IS_BODY) {
    return check_open(stage, thing->box, cause_the_thing, at);
  }
  return !(kind->traits & IS_SOLID || thing->distance) || settle_movement(stage, thing, at);
}

void placement_check_neighbours(const stage_t *stage, int index, const json_t *at) {
  const thing_t *thing = &stage->things[index];
  int traits = KINDS[thing->kind].traits;
  if (!thing->box.w) {
    return;
  }
  if (thing->kind == KIND_BOSS && index != stage->kinds[KIND_BOSS].first) {
    json_report(at, cause_second_boss());
  }
  rect_t box = traits & IS_ENTRANCE ? arrival_box(thing) : thing->box;
  BUCKETS_EACH (near, &stage->near_things, box) {
    const thing_t *other = &stage->things[near.item];
    // The player can come back at any moment, so an entrance must be clear of a solid's whole
    // reach.
    bool blocks =
        kind_has(other->kind, IS_SOLID) &&
        ((traits & IS_ENTRANCE) || ((traits & IS_BODY) && rect_overlaps(other->box, box)));
    bool ejects = (traits & IS_ENTRANCE) && other->kind == KIND_EXIT;
    if (blocks || ejects) {
      json_report(
          at, cause_starts_in_thing(traits & IS_ENTRANCE ? cause_the_player() : cause_the_thing(),
                                    KIND_NAMES[other->kind], other->id));
      return;
    }
  }
  for (int i = stage->kinds[KIND_PORTAL].first; thing->kind == KIND_PORTAL && i < index; i++) {
    const thing_t *other = &stage->things[i];
    if (other->variant == thing->variant ||
        (other->facing == thing->facing && rect_overlaps(other->box, thing->box))) {
      json_report(at, cause_portal_twice());
      return;
    }
  }
}
