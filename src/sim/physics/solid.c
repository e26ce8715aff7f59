#include "sim/physics/solid.h"

#include "sim/physics/body.h"
#include "sim/physics/harm.h"
#include "sim/physics/mouth.h"

static bool is_in(const sim_t *sim, body_ref_t who, rect_t box) {
  const body_t *body = room_body(sim->room, who);
  return body->present && rect_overlaps(body->box, box) &&
         rect_overlaps(mouth_trim(sim->room, body->box), box);
}

bool solid_has_room(const sim_t *sim, rect_t box) {
  EACH_BODY (who, sim->stage, sim->room) {
    if (is_in(sim, who, box)) {
      return false;
    }
  }
  return true;
}

static void push(const sim_t *sim, body_ref_t who, dir_t dir, rect_t swept) {
  const body_t *body = room_body(sim->room, who);
  body_shove(sim, who, dir, -rect_gap(swept, mouth_trim(sim->room, body->box), dir));
  for (int side = 0; side < 2 && is_in(sim, who, swept); side++) {
    dir_t aside = side ? dir_along(dir) : dir_opposite(dir_along(dir));
    int overlap = -rect_gap(swept, body->box, aside);
    if (overlap <= CORNER_SLIP) {
      body_shove(sim, who, aside, overlap);
    }
  }
}

static void move_along(const sim_t *sim, int thing, dir_t dir, int distance) {
  body_t *solid = &sim->room->things[thing].body;
  rect_t swept = rect_extended(solid->box, dir, distance);
  solid->box = rect_moved(solid->box, dir_vec(dir, distance));
  solid->present = false; // while bodies are moved, it must not stand in their way
  EACH_BODY (who, sim->stage, sim->room) {
    const body_t *body = room_body(sim->room, who);
    if (is_in(sim, who, swept)) {
      push(sim, who, dir, swept);
    } else if (body->present && body->support == thing && dir != DIR_UP) {
      body_shove(sim, who, dir, distance);
    }
    if (is_in(sim, who, solid->box)) {
      harm_kill(sim, who);
    }
  }
  solid->present = true;
}

void solid_move(const sim_t *sim, int thing, vec_t by) {
  if (by.x) {
    move_along(sim, thing, by.x < 0 ? DIR_LEFT : DIR_RIGHT, int_abs(by.x));
  }
  if (by.y) {
    move_along(sim, thing, by.y < 0 ? DIR_UP : DIR_DOWN, int_abs(by.y));
  }
}
