#include "sim/physics/body.h"

#include "sim/physics/barrier.h"
#include "sim/physics/mouth.h"
#include "sim/physics/portal.h"
#include "sim/physics/sidestep.h"
#include "sim/things/gel.h"

// One body's move in one tick.
typedef struct {
  const sim_t *sim;
  body_t *body;
  body_ref_t who;
  bool was_grounded;
  fixed_t fall_remainder; // as it was before this tick
  motion_t motion;
} trip_t;

void body_place(body_t *body, rect_t box) {
  *body =
      (body_t){.box = box, .present = true, .support = NONE, .warps = (uint8_t)(body->warps + 1)};
}

void body_note_fizzler(const sim_t *sim, body_t *body, rect_t from) {
  rect_t covered = rect_union(mouth_trim(sim->room, from), mouth_trim(sim->room, body->box));
  if (!body->fizzler && (stage_traits_under(sim->stage, covered) & NEAR_FIXTURE)) {
    body->fizzler = (int16_t)(barrier_fizzler_in(sim->stage, sim->room, covered) + 1);
  }
}

void body_fall(const room_t *room, body_t *body) {
  // Coming out of a wall, the pocket's lip would only catch it.
  int pocket = body->emerging ? mouth_holding(room, body->box) : NONE;
  if (pocket == NONE || !dir_is_level(room->portals[pocket].facing)) {
    body->velocity.y = int_approach(body->velocity.y, FASTEST_FALL, GRAVITY);
  }
}

void body_drag(const room_t *room, body_t *body) {
  // Nothing drags inside a pocket, so that a teleport keeps all of its speed.
  if (body->velocity.x && !body->ballistic && mouth_holding(room, body->box) == NONE) {
    fixed_t on_ground = body->gel == GEL_ORANGE ? ORANGE_KEEP : CUBE_GROUND_KEEP;
    fixed_t speed = fixed_mul(body->velocity.x, body->grounded ? on_ground : CUBE_AIR_KEEP);
    body->velocity.x = body->grounded && int_abs(speed) < CUBE_REST_SPEED ? 0 : speed;
  }
}

static int gradient_of(const stage_t *stage, contact_t contact) {
  return contact.kind == CONTACT_SLOPE ? TILES[stage->faces[contact.face.id].tile].gradient : 0;
}

// Turns back the part of the velocity that goes into blue gel, if there is enough of it.
static bool rebound(const trip_t *trip, dir_t dir, int gradient) {
  vec_t *velocity = &trip->body->velocity;
  vec_t out = gradient ? (vec_t){-gradient, -2} : dir_vec(dir, -2);
  vec_t normal =
      vec_scale(vec_scale(out, FIXED_ONE, 1), FIXED_ONE, vec_length(vec_scale(out, FIXED_ONE, 1)));
  // This tick's gravity is for a part of the fall that did not happen.
  vec_t arriving = {velocity->x,
                    velocity->y - (dir == DIR_DOWN && trip->who.tag != REF_BULLET ? GRAVITY : 0)};
  fixed_t speed = -fixed_mul(arriving.x, normal.x) - fixed_mul(arriving.y, normal.y);
  if (speed < BLUE_LEAST_SPEED || (gradient && trip->was_grounded)) {
    return false;
  }
  fixed_t kept = dir_is_level(dir) && !gradient ? BLUE_KEEP_OFF_WALLS : BLUE_KEEP_OFF_FLOORS;
  *velocity = vec_add(arriving, vec_scale(normal, speed + fixed_mul(speed, kept), FIXED_ONE));
  return true;
}

static void stop(trip_t *trip, dir_t dir, contact_t contact) {
  body_t *body = trip->body;
  motion_t *motion = &trip->motion;
  gel_t gel = gel_touching(trip->sim->stage, trip->sim->room, contact.face.id, body->box);
  int gradient = gradient_of(trip->sim->stage, contact);
  bool on_lip = contact.kind == CONTACT_LIP;
  *(dir_is_level(dir) ? &body->remainder.x : &body->remainder.y) = 0;
  body->emerging = body->emerging && on_lip;
  body->ballistic = false;
  if (gel == GEL_BLUE && trip->who.tag != REF_BLOB && rebound(trip, dir, gradient)) {
    motion->bounced = true;
    sim_report(trip->sim, EVENT_BOUNCED, trip->who, rect_centre(rect_side(body->box, dir, 0)), 0);
    return;
  }
  if (on_lip && (dir_is_level(dir) || ref_is_projectile(trip->who))) {
    return; // sliding along a pocket's side, its speed goes on through
  }
  motion->stopped |= 1 << dir;
  motion->contact = contact;
  if (dir_is_level(dir)) {
    body->velocity.x = 0;
    return;
  }
  if (dir == DIR_DOWN) {
    motion->impact = trip->was_grounded ? 0 : body->velocity.y;
    body->support = (int16_t)(contact.kind == CONTACT_SOLID ? contact.face.owner : NONE);
    body->slope = (int8_t)gradient;
  }
  body->gel = (uint8_t)gel;
  body->velocity.y = 0;
}

// Tries to get past a contact, and takes what that covers off `distance`.
static bool get_past(const trip_t *trip, dir_t dir, contact_t contact, int *distance) {
  const sim_t *sim = trip->sim;
  if (ref_is_projectile(trip->who)) {
    return false;
  }
  if (contact.kind == CONTACT_SLOPE && dir_is_level(dir)) {
    int advanced = sidestep_up_slope(sim, trip->body, dir, *distance);
    trip->body->slope = (int8_t)gradient_of(sim->stage, contact);
    *distance -= advanced;
    return advanced > 0;
  }
  bool slips =
      trip->who.tag == REF_PLAYER || kind_has(sim->stage->things[trip->who.index].kind, IS_ENEMY);
  return contact.kind == CONTACT_SOLID && (sidestep_into_portal(sim, trip->body, dir) ||
                                           (slips && sidestep_round_corner(sim, trip->body, dir)));
}

static void travel(trip_t *trip, dir_t dir, int distance) {
  const sim_t *sim = trip->sim;
  body_t *body = trip->body;
  int travelled = 0;
  while (distance > 0) {
    contact_t contact = collide_sweep(sim->stage, sim->room, body->box, dir, distance);
    body_shift(sim, body, dir, contact.distance);
    travelled += contact.distance;
    distance -= contact.distance;
    if (contact.kind == CONTACT_PORTAL && trip->motion.left_by == NONE &&
        portal_teleport(sim, body, trip->who, contact.face.owner)) {
      trip->motion.left_by = portal_twin(contact.face.owner);
      bool comes_back_up =
          dir == DIR_DOWN && sim->room->portals[trip->motion.left_by].facing == DIR_UP;
      dir = sim->room->portals[trip->motion.left_by].facing;
      if (comes_back_up) { // the rise retraces the fall exactly, so no pass gains or loses height
        distance = travelled;
        body->remainder.y = trip->fall_remainder;
      }
    } else if (contact.kind != CONTACT_NONE && !get_past(trip, dir, contact, &distance)) {
      stop(trip, dir, contact);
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

// After a step along the ground: a body stays on a slope going down, and a fast one flies off the
// top of a slope going up. `was_on` is the gradient that it began the tick on.
static void follow_ground(const trip_t *trip, int dx, int was_on) {
  body_t *body = trip->body;
  int gradient = body->slope ? body->slope : was_on;
  bool fast = int_abs(body->velocity.x) > RUN_SPEED;
  contact_t below =
      collide_sweep(trip->sim->stage, trip->sim->room, body->box, DIR_DOWN, int_abs(dx) + 2);
  if (fast && gradient * dx > 0 && below.kind != CONTACT_SLOPE) {
    vec_t along = {2 * FIXED_ONE * int_sign(dx), -int_abs(gradient) * FIXED_ONE};
    body->velocity = vec_scale(along, int_abs(body->velocity.x), vec_length(along));
  } else if (gradient ? below.kind != CONTACT_NONE : below.kind == CONTACT_SLOPE && !fast) {
    body_shift(trip->sim, body, DIR_DOWN, below.distance);
  }
}

motion_t body_move(const sim_t *sim, body_t *body, body_ref_t who) {
  trip_t trip = {sim, body, who, body->grounded, body->remainder.y, {.left_by = NONE}};
  int was_on = (int)body->slope;
  body->grounded = false;
  body->gel = GEL_WATER;
  body->slope = 0;
  body->support = NONE;
  if (body->emerging) {
    keep_emerging(sim->room, body);
  }

  int dx = body_take_pixels(&body->remainder.x, body->velocity.x, true);
  if (dx) {
    travel(&trip, dx < 0 ? DIR_LEFT : DIR_RIGHT, int_abs(dx));
    if (trip.was_grounded && body->velocity.y >= 0 && trip.motion.left_by == NONE &&
        (was_on || body->slope ||
         (stage_traits_under(sim->stage, rect_moved(body->box, (vec_t){0, 1})) & SLOPED))) {
      follow_ground(&trip, dx, was_on);
    }
  }

  if (trip.motion.left_by == NONE) {
    int dy = body_take_pixels(&body->remainder.y, body->velocity.y, false);
    travel(&trip, dy < 0 ? DIR_UP : DIR_DOWN, int_abs(dy));
  }

  body->grounded = trip.motion.stopped & (1 << DIR_DOWN);
  if (trip.motion.impact > GRAVITY && !ref_is_projectile(who)) {
    sim_report(sim, EVENT_LANDED, who, rect_foot(body->box), trip.motion.impact);
  }
  return trip.motion;
}

void body_shove(const sim_t *sim, body_ref_t who, dir_t dir, int distance) {
  body_t *body = room_body(sim->room, who);
  trip_t trip = {sim, body, who, body->grounded, 0, {.left_by = NONE}};
  travel(&trip, dir, distance);
}
