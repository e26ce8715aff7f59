#include "sim/player/gun.h"

#include "sim/physics/mouth.h"
#include "sim/physics/portal.h"
#include "sim/physics/ray.h"
#include "sim/things/places.h"

static ray_t ray_from_owner(const room_t *room, int which, vec_t target) {
  const player_t *player = &room->players[portal_owner(which)];
  rect_t box = player->body.box;
  vec_t origin = rect_centre(box);
  int pocket = mouth_holding(room, box);
  if (pocket != NONE) { // its centre may be on the surface itself
    origin = vec_add(origin, dir_vec(room->portals[pocket].facing, 1));
  }
  target.x += vec_equal(origin, target) ? player->facing : 0;
  return ray_toward(origin, target);
}

aim_t gun_aim(const stage_t *stage, const room_t *room, int which, vec_t target) {
  ray_t ray = ray_from_owner(room, which, target);
  ray_hit_t end = ray_cast(stage, ray, STOPS_SHOTS, ANY_DISTANCE);
  int blocked = ray_meets_thing(stage, room, ray, 0, end.distance, true);
  if (blocked != NONE) {
    return (aim_t){.ray = ray, .end = {blocked, ray_point(ray, blocked), end.facing}};
  }
  return (aim_t){ray, end, portal_fit(stage, room, which, end)};
}

static void fly(const sim_t *sim, shot_t *shot, int which) {
  int from = shot->travelled;
  shot->travelled = int_min(from + SHOT_SPEED, shot->end.distance);
  int blocked = ray_meets_thing(sim->stage, sim->room, shot->ray, from, shot->travelled, true);
  EACH_OF_KIND (lamp, sim->stage, KIND_LAMP) {
    if (ray_meets_box(shot->ray, sim->stage->things[lamp].box, from,
                      blocked == NONE ? shot->travelled : blocked) != NONE) {
      places_collect(sim, lamp);
    }
  }
  shot->flying = blocked == NONE && shot->travelled < shot->end.distance;
  if (shot->flying) {
    return;
  }
  portal_t portal = portal_fit(sim->stage, sim->room, which, shot->end);
  if (blocked == NONE && portal.open && portal_replace(sim, which, portal)) {
    sim_report(sim, EVENT_PORTAL_OPENED, ref_player(portal_owner(which)), portal.centre, which);
  } else {
    vec_t at = ray_point(shot->ray, blocked == NONE ? shot->travelled : blocked);
    sim_report(sim, EVENT_SHOT_SPENT, ref_player(portal_owner(which)), at, which);
  }
}

static void fire(const sim_t *sim, gun_t *gun, int which) {
  int end = portal_end(which);
  ray_t ray = ray_from_owner(sim->room, which, gun->aims[end]);
  gun->shots[end] = (shot_t){true, 0, ray, ray_cast(sim->stage, ray, STOPS_SHOTS, ANY_DISTANCE)};
  gun->waiting &= ~(INPUT_FIRE_FIRST << end);
  gun->ready_at = sim->room->tick + SHOT_INTERVAL_TICKS;
  sim_report(sim, EVENT_FIRED, ref_player(portal_owner(which)), ray.origin, which);
}

static void step(const sim_t *sim, int owner, input_t input) {
  room_t *room = sim->room;
  gun_t *gun = &room->players[owner].gun;
  for (int end = 0; end < PORTAL_COUNT; end++) {
    int which = portal_number(owner, end);
    int button = INPUT_FIRE_FIRST << end;
    if ((input.buttons & button) && gun_can_fire(room, which) &&
        room->players[owner].body.present) {
      gun->waiting |= button;
      gun->aims[end] = (vec_t){input.aim_x, input.aim_y};
    }
    if ((gun->waiting & button) && room->tick >= gun->ready_at) {
      fire(sim, gun, which);
    }
    if (gun->shots[end].flying) {
      fly(sim, &gun->shots[end], which);
    }
  }
}

void guns_step(const sim_t *sim) {
  for (int owner = 0; owner < sim->room->player_count; owner++) {
    step(sim, owner, sim->inputs[owner]);
  }
}

void gun_cancel(gun_t *gun) { *gun = (gun_t){.ready_at = gun->ready_at}; }
