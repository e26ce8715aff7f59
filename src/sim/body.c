#include "sim/body.h"

#include "sim/collide.h"
#include "sim/mouth.h"
#include "sim/portal.h"

enum { SPIKE_HEIGHT = CELL / 2 };

void body_place(body_t *body, rect_t box) {
  *body = (body_t){.box = box, .present = true, .warps = (uint8_t)(body->warps + 1)};
}

void body_fall(const room_t *room, body_t *body) {
  // Coming out of a wall, the pocket's lip would only catch it.
  int pocket = body->emerging ? mouth_holding(room, body->box) : NONE;
  if (pocket == NONE || !dir_is_level(room->portals[pocket].facing)) {
    body->velocity.y = int_approach(body->velocity.y, FASTEST_FALL, GRAVITY);
  }
}

// Steps `distance` along the surface ahead, if the way is clear and it then can go on.
static bool sidestep(const sim_t *sim, body_t *body, dir_t dir, int distance) {
  dir_t aside = distance < 0 ? dir_opposite(dir_along(dir)) : dir_along(dir);
  rect_t box = rect_moved(body->box, dir_vec(aside, int_abs(distance)));
  if (collide_sweep(sim->stage, sim->room, box, dir, 1).kind != CONTACT_NONE ||
      collide_sweep(sim->stage, sim->room, body->box, aside, int_abs(distance)).kind !=
          CONTACT_NONE) {
    return false;
  }
  body->box = box;
  return true;
}

// A near miss of a portal goes in; the faster the body, the wider the funnel.
static bool funnel(const sim_t *sim, body_t *body, dir_t dir) {
  int reach = int_min(FUNNEL_REACH + vec_toward(body->velocity, dir) / FIXED_ONE, FUNNEL_MAX_REACH);
  for (int which = 0; which < PORTAL_COUNT && portals_linked(sim->room); which++) {
    const portal_t *portal = &sim->room->portals[which];
    if (portal->facing == dir_opposite(dir) && mouth_clearance(portal, body->box) == 0) {
      int misfit = mouth_misfit(portal, body->box);
      if (int_abs(misfit) <= reach && sidestep(sim, body, dir, misfit)) {
        return true;
      }
    }
  }
  return false;
}

// Slips round a corner that is clipped by up to `slip` pixels, but never off a floor.
static bool round_corner(const sim_t *sim, body_t *body, dir_t dir, int slip) {
  if (dir == DIR_DOWN) {
    return false;
  }
  dir_t along = dir_along(dir);
  for (int side = -1; side <= 1; side += 2) {
    // What stands in the way ends where a box moved that far aside would meet it coming back.
    dir_t back = side < 0 ? along : dir_opposite(along);
    bool undoes_motion =
        dir == DIR_UP ? body->velocity.x * side < 0 : side > 0 && body->velocity.y < 0;
    rect_t beside = rect_moved(body->box, vec_add(dir_vec(along, side * slip), dir_vec(dir, 1)));
    if (slip && !undoes_motion && collide_is_free(sim->stage, sim->room, beside)) {
      int spare = collide_sweep(sim->stage, sim->room, beside, back, slip).distance;
      if (sidestep(sim, body, dir, side * (slip - spare))) {
        return true;
      }
    }
  }
  return false;
}

static void stop(body_t *body, dir_t dir, contact_kind_t contact, motion_t *motion) {
  motion->stopped |= 1 << dir;
  if (!dir_is_level(dir)) {
    motion->impact = dir == DIR_DOWN && !body->grounded ? body->velocity.y : 0;
    body->velocity.y = body->remainder.y = 0;
  } else if (contact != CONTACT_LIP) { // sliding down a pocket's side, speed goes on through
    body->velocity.x = body->remainder.x = 0;
  }
  body->emerging = body->emerging && contact == CONTACT_LIP;
}

static void travel(const sim_t *sim, int who, dir_t dir, int distance, int slip, motion_t *motion) {
  body_t *body = room_body(sim->room, who);
  int travelled = 0;
  while (distance > 0) {
    contact_t contact = collide_sweep(sim->stage, sim->room, body->box, dir, distance);
    body->box = rect_moved(body->box, dir_vec(dir, contact.distance));
    travelled += contact.distance;
    distance -= contact.distance;
    if (contact.kind == CONTACT_PORTAL && motion->left_by == NONE) {
      fixed_t remainder = body->remainder.y + distance * FIXED_ONE + travelled * FIXED_ONE -
                          body->velocity.y; // as it was before this tick's fall
      if (portal_cross(sim, who, contact.face.owner)) {
        motion->left_by = contact.face.owner ^ 1;
        bool bounces = dir == DIR_DOWN && sim->room->portals[motion->left_by].facing == DIR_UP;
        dir = sim->room->portals[motion->left_by].facing;
        if (bounces) { // the rise retraces the fall exactly, so no pass gains or loses height
          distance = travelled;
          body->remainder.y = remainder;
        }
        continue;
      }
    }
    if (contact.kind == CONTACT_SOLID &&
        (funnel(sim, body, dir) || round_corner(sim, body, dir, slip))) {
      slip = 0;
    } else if (contact.kind != CONTACT_NONE) {
      stop(body, dir, contact.kind, motion);
      return;
    }
  }
}

static void keep_emerging(const room_t *room, body_t *body) {
  int pocket = mouth_holding(room, body->box);
  body->emerging = pocket != NONE;
  if (body->emerging) {
    dir_t out = room->portals[pocket].facing;
    fixed_t shortfall = PORTAL_MIN_EXIT_SPEED - vec_toward(body->velocity, out);
    body->velocity = vec_add(body->velocity, dir_vec(out, int_max(shortfall, 0)));
  }
}

motion_t body_move(const sim_t *sim, int who, int slip) {
  body_t *body = room_body(sim->room, who);
  motion_t motion = {.left_by = NONE};
  if (body->emerging) {
    keep_emerging(sim->room, body);
  }

  body->remainder.x += body->velocity.x;
  int dx = fixed_round(body->remainder.x);
  body->remainder.x -= dx * FIXED_ONE;
  if (dx) {
    travel(sim, who, dx < 0 ? DIR_LEFT : DIR_RIGHT, int_abs(dx), slip, &motion);
  }

  if (motion.left_by == NONE) {
    // Rounding down the screen makes a resting body press on its floor every tick.
    body->remainder.y += body->velocity.y;
    int dy = fixed_ceil(body->remainder.y);
    body->remainder.y -= dy * FIXED_ONE;
    travel(sim, who, dy < 0 ? DIR_UP : DIR_DOWN, int_abs(dy), slip, &motion);
  }

  body->grounded = motion.stopped & (1 << DIR_DOWN);
  if (motion.impact > GRAVITY) {
    sim_report(sim, EVENT_LANDED, who, rect_foot(body->box), motion.impact);
  }
  return motion;
}

bool body_is_doomed(const sim_t *sim, const body_t *body, vec_t inset) {
  const stage_t *stage = sim->stage;
  rect_t box = rect_grown(mouth_trim(sim->room, body->box), -inset.x, -inset.y);
  rect_t cells = cells_under(box);
  for (int row = cells.y; row < rect_bottom(cells); row++) {
    for (vec_t cell = {cells.x, row}; cell.x < rect_right(cells); cell.x++) {
      if ((stage_traits(stage, cell) & HURTS) &&
          rect_overlaps(box,
                        rect_side(cell_rect(cell), dir_opposite(stage_spike_facing(stage, cell)),
                                  SPIKE_HEIGHT))) {
        return true;
      }
    }
  }
  return body->box.y >= stage->bounds.h;
}
