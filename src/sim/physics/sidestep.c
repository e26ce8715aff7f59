#include "sim/physics/sidestep.h"

#include "sim/physics/body.h"
#include "sim/physics/mouth.h"

// Steps `distance` along the surface ahead, if the way is clear and it then can go on.
static bool sidestep(const sim_t *sim, body_t *body, dir_t dir, int distance) {
  dir_t aside = distance < 0 ? dir_opposite(dir_along(dir)) : dir_along(dir);
  rect_t box = rect_moved(body->box, dir_vec(aside, int_abs(distance)));
  if (collide_sweep(sim->stage, sim->room, box, dir, 1).kind != CONTACT_NONE ||
      collide_sweep(sim->stage, sim->room, body->box, aside, int_abs(distance)).kind !=
          CONTACT_NONE) {
    return false;
  }
  body_shift(sim, body, aside, int_abs(distance));
  return true;
}

bool sidestep_into_portal(const sim_t *sim, body_t *body, dir_t dir) {
  int reach = int_min(FUNNEL_REACH + vec_toward(body->velocity, dir) / FIXED_ONE, FUNNEL_MAX_REACH);
  EACH_LINKED_PORTAL (which, sim->room) {
    const portal_t *portal = &sim->room->portals[which];
    if (portal->facing == dir_opposite(dir) && mouth_clearance(portal, body->box) == 0) {
      int misfit = mouth_misfit(portal, body->box);
      if (misfit && int_abs(misfit) <= reach && sidestep(sim, body, dir, misfit)) {
        return true;
      }
    }
  }
  return false;
}

bool sidestep_round_corner(const sim_t *sim, body_t *body, dir_t dir) {
  if (dir == DIR_DOWN) {
    return false;
  }
  dir_t along = dir_along(dir);
  for (int side = -1; side <= 1; side += 2) {
    // What stands in the way ends where a box moved that far aside would meet it coming back.
    dir_t back = side < 0 ? along : dir_opposite(along);
    bool undoes_motion =
        dir == DIR_UP ? body->velocity.x * side < 0 : side > 0 && body->velocity.y < 0;
    rect_t beside =
        rect_moved(body->box, vec_add(dir_vec(along, side * CORNER_SLIP), dir_vec(dir, 1)));
    if (!undoes_motion && collide_is_free(sim->stage, sim->room, beside)) {
      int spare = collide_sweep(sim->stage, sim->room, beside, back, CORNER_SLIP).distance;
      if (sidestep(sim, body, dir, side * (CORNER_SLIP - spare))) {
        return true;
      }
    }
  }
  return false;
}

static int glide(const sim_t *sim, body_t *body, dir_t dir, int distance) {
  distance = collide_sweep(sim->stage, sim->room, body->box, dir, distance).distance;
  body_shift(sim, body, dir, distance);
  return distance;
}

int sidestep_up_slope(const sim_t *sim, body_t *body, dir_t dir, int distance) {
  int lifted = glide(sim, body, DIR_UP, distance);
  int advanced = glide(sim, body, dir, distance);
  glide(sim, body, DIR_DOWN, lifted);
  return advanced;
}
