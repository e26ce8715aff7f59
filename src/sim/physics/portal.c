#include "sim/physics/portal.h"

#include "sim/physics/barrier.h"
#include "sim/physics/body.h"
#include "sim/physics/harm.h"
#include "sim/physics/mouth.h"
#include "sim/physics/projectile.h"
#include "sim/rules.h"
#include "sim/things/gel.h"
#include "stage/placement.h"

enum {
  HALF_PORTAL = PORTAL_LENGTH / 2,
  FARTHEST_SLIDE = 2 * PORTAL_LENGTH, // of a portal's end, from where it was aimed
};

// Those that a stage places are the first player's.
static void open_placed(const sim_t *sim, int index) {
  const thing_t *thing = &sim->stage->things[index];
  sim->room->portals[portal_number(0, thing->variant)] =
      (portal_t){placement_portal_centre(thing), thing->facing, true, LONG_AGO};
}

const kind_rules_t PORTAL_RULES = {.start = open_placed};

static bool is_aimed_at(int taken, int aimed) { return int_abs(aimed - taken) < HALF_PORTAL; }

// What another portal leaves of a span: the side that was aimed at, or else the far side.
static span_t beside(span_t span, int taken, int aimed) {
  span_t before = {span.low, int_min(span.high, taken - HALF_PORTAL)};
  span_t after = {int_max(span.low, taken + HALF_PORTAL), span.high};
  span_t near = aimed < taken ? before : after;
  span_t far = aimed < taken ? after : before;
  return near.high - near.low < PORTAL_LENGTH && is_aimed_at(taken, aimed) ? far : near;
}

// What all but portal `which` leave of a span. One that was hit comes last, when it is known how
// much room there is on each side of it.
static span_t between_portals(const room_t *room, int which, ray_hit_t hit, int surface,
                              span_t span) {
  dir_t along = dir_along(hit.facing);
  int aimed = vec_toward(hit.point, along);
  for (int was_hit = 0; was_hit < 2; was_hit++) {
    EACH_PORTAL (number, room) {
      const portal_t *other = &room->portals[number];
      int taken = vec_toward(other->centre, along);
      if (number != which && other->open && other->facing == hit.facing &&
          vec_toward(other->centre, hit.facing) == surface &&
          is_aimed_at(taken, aimed) == was_hit) {
        span = beside(span, taken, aimed);
      }
    }
  }
  return span;
}

// A wall portal just above a floor comes down to it, so that it can be walked into.
static int snap_to_floor(const stage_t *stage, ray_hit_t hit, int centre, span_t span) {
  int row = floor_div(centre + HALF_PORTAL + CELL - 1, CELL);
  vec_t below = {cell_of(vec_add(hit.point, dir_vec(hit.facing, 1))).x, row};
  int snapped = row * CELL - HALF_PORTAL;
  bool snaps = snapped - centre <= PORTAL_FLOOR_SNAP && row * CELL <= span.high &&
               (stage_traits(stage, below) & (STOPS_BODIES | HOLDS_FROM_ABOVE));
  return snaps ? snapped : centre;
}

// The stretch of paper, or of white gel on a wall, at a point just inside a surface. It may be
// empty.
static span_t white_at(const stage_t *stage, const room_t *room, vec_t inside, dir_t facing) {
  const edge_t *edge = stage_edge_at(stage, inside, facing);
  if (!edge || !(TILES[edge->tile].traits & STOPS_SHOTS)) {
    return (span_t){0};
  }
  dir_t along = dir_along(facing);
  span_t span = {rect_trail(edge->box, along), rect_lead(edge->box, along)};
  if (TILES[edge->tile].traits & TAKES_PORTALS) {
    return span;
  }
  const paint_t *paint = gel_paint_at(stage, room, stage_face_id(stage, cell_of(inside), facing),
                                      vec_toward(inside, along));
  return paint && paint->gel == GEL_WHITE ? span_shared(span, (span_t){paint->low, paint->high})
                                          : (span_t){0};
}

// The same, joined to its neighbours for as far as could matter to one portal.
static span_t white_around(const stage_t *stage, const room_t *room, ray_hit_t hit) {
  dir_t along = dir_along(hit.facing);
  int aimed = vec_toward(hit.point, along);
  span_t span = white_at(stage, room, hit.point, hit.facing);
  for (int side = 0; side < 2 && span.high; side++) {
    int *end = side ? &span.high : &span.low;
    while (int_abs(*end - aimed) < FARTHEST_SLIDE) {
      vec_t beyond = vec_add(hit.point, dir_vec(along, *end - aimed - !side));
      span_t next = white_at(stage, room, beyond, hit.facing);
      if (!next.high) {
        break;
      }
      *end = side ? next.high : next.low;
    }
  }
  return span;
}

// A portal does not slide under what would have stopped the shot, unless a cube could pass there.
static span_t clear_around(const stage_t *stage, const room_t *room, ray_hit_t hit) {
  dir_t along = dir_along(hit.facing);
  rect_t lane = rect_moved((rect_t){hit.point.x, hit.point.y, 1, 1}, dir_vec(hit.facing, 1));
  lane = rect_extended(lane, hit.facing, CUBE_SIZE - 1);
  lane = rect_extended(rect_extended(lane, along, FARTHEST_SLIDE), dir_opposite(along),
                       FARTHEST_SLIDE);
  return barrier_free_span(stage, room, lane, along, vec_toward(hit.point, along), FIZZLERS_BAR);
}

// The pixels of the wall just behind the mouth.
static rect_t backing(const portal_t *portal) {
  rect_t square = rect_around(portal->centre, PORTAL_LENGTH, PORTAL_LENGTH);
  return rect_side(rect_side(square, dir_opposite(portal->facing), HALF_PORTAL), portal->facing, 1);
}

portal_t portal_fit(const stage_t *stage, const room_t *room, int which, ray_hit_t hit) {
  dir_t along = dir_along(hit.facing);
  int surface = rect_lead(cell_rect(cell_of(hit.point)), hit.facing);
  int aimed = vec_toward(hit.point, along);
  span_t span = span_shared(white_around(stage, room, hit), clear_around(stage, room, hit));
  span = between_portals(room, which, hit, surface, span);
  if (span.high - span.low < PORTAL_LENGTH) {
    return (portal_t){0};
  }
  int centre = int_clamp(aimed, span.low + HALF_PORTAL, span.high - HALF_PORTAL);
  if (dir_is_level(hit.facing)) {
    centre = snap_to_floor(stage, hit, centre, span);
  }
  portal_t portal = {vec_add(dir_vec(hit.facing, surface), dir_vec(along, centre)), hit.facing,
                     true, room->tick};
  EACH_CELL (cell, backing(&portal)) {
    portal.on_gel = portal.on_gel || !(stage_traits(stage, cell) & TAKES_PORTALS);
  }
  return portal;
}

static rect_t clear_of(const portal_t *portal, rect_t box) {
  return rect_moved(box, dir_vec(portal->facing, -mouth_clearance(portal, box)));
}

// The nearest free place just in front of the mouth; an empty box if there is none.
static rect_t way_out(const sim_t *sim, const portal_t *portal, rect_t box) {
  box = clear_of(portal, box);
  for (int step = 0; step <= 4 * mouth_slack(portal, box); step++) {
    int shift = step & 1 ? -(step + 1) / 2 : step / 2;
    rect_t shifted = rect_moved(box, dir_vec(dir_along(portal->facing), shift));
    if (mouth_faces(portal, shifted) && collide_is_free(sim->stage, sim->room, shifted)) {
      return shifted;
    }
  }
  return (rect_t){0};
}

static void put_out(const sim_t *sim, body_t *body, rect_t box) {
  rect_t from = body->box;
  body->box = box;
  body_note_fizzler(sim, body, from);
}

bool portal_replace(const sim_t *sim, int which, portal_t portal) {
  room_t *room = sim->room;
  for (int rehearsal = 1; rehearsal >= 0; rehearsal--) {
    EACH_BODY (who, sim->stage, sim->room) {
      body_t *body = room_body(room, who);
      int pocket = body->present ? mouth_holding(room, body->box) : NONE;
      if (pocket == NONE || pocket != which) {
        continue;
      }
      rect_t box = way_out(sim, &room->portals[which], body->box);
      if (!box.w) {
        return false;
      }
      if (!rehearsal) {
        put_out(sim, body, box);
      }
    }
  }
  room->portals[which] = portal;
  return true;
}

void portal_close(const sim_t *sim, int which) {
  room_t *room = sim->room;
  EACH_BODY (who, sim->stage, sim->room) {
    body_t *body = room_body(room, who);
    int pocket = body->present ? mouth_holding(room, body->box) : NONE;
    if (pocket == NONE || portal_owner(pocket) != portal_owner(which)) {
      continue;
    }
    rect_t box = way_out(sim, &room->portals[pocket], body->box);
    if (box.w) {
      put_out(sim, body, box);
    } else {
      harm_kill(sim, who);
    }
  }
  room->portals[which] = (portal_t){0};
}

void portal_burn_out(const sim_t *sim, int which) {
  sim_report(sim, EVENT_SHOT_SPENT, ref_player(portal_owner(which)),
             sim->room->portals[which].centre, which);
  portal_close(sim, which);
}

static bool has_surface(const stage_t *stage, const room_t *room, const portal_t *portal) {
  rect_t wall = backing(portal);
  dir_t along = dir_along(portal->facing);
  span_t white = white_around(stage, room, (ray_hit_t){0, rect_centre(wall), portal->facing});
  return white.low <= rect_trail(wall, along) && white.high >= rect_lead(wall, along);
}

void portals_step(const sim_t *sim) {
  EACH_PORTAL (which, sim->room) {
    const portal_t *portal = &sim->room->portals[which];
    if (portal->on_gel && !has_surface(sim->stage, sim->room, portal)) {
      portal_burn_out(sim, which);
      projectiles_drop_buried(sim);
    }
  }
}

static fixed_t exit_speed(const portal_t *entry, vec_t velocity) {
  // Steering on the way down adds nothing: it would let two floor portals pump without limit.
  if (!dir_is_level(entry->facing) && int_abs(velocity.x) <= RUN_SPEED) {
    velocity.x = 0;
  }
  return int_clamp(vec_length(velocity), PORTAL_MIN_EXIT_SPEED, PORTAL_MAX_EXIT_SPEED);
}

bool portal_teleport(const sim_t *sim, body_t *body, body_ref_t who, int entry) {
  const portal_t *from = &sim->room->portals[entry];
  const portal_t *to = &sim->room->portals[portal_twin(entry)];
  rect_t out = way_out(sim, to, mouth_twin(from, to, body->box));
  if (!out.w) {
    return false;
  }
  body->box = rect_moved(out, dir_vec(to->facing, -mouth_height(to, out)));
  body->remainder = (vec_t){0};
  body->emerging = who.tag != REF_BULLET;
  body->ballistic = false;
  body->warps++;
  if (ref_is_projectile(who)) {
    body->velocity = vec_turn(body->velocity, dir_opposite(from->facing), to->facing);
  } else {
    body->velocity = dir_vec(to->facing, exit_speed(from, body->velocity));
    sim_report(sim, EVENT_TELEPORTED, who, rect_centre(body->box), portal_twin(entry));
  }
  return true;
}
