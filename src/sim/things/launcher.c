// Launch plates: they throw any body in an arc that ends with its feet at one place.

#include "sim/player/player.h"
#include "sim/rules.h"

// The least upward speed that climbs `height`, within what portals allow.
static fixed_t speed_to_climb(int height) {
  fixed_t speed = 2 * GRAVITY;
  for (fixed_t climbed = 0; climbed / FIXED_ONE < height && speed < PORTAL_MAX_EXIT_SPEED;
       speed += GRAVITY) {
    climbed += speed - GRAVITY;
  }
  return speed;
}

static int ticks_until_fallen(fixed_t speed, int drop) {
  int ticks = 0;
  for (fixed_t fallen = 0; speed <= 0 || fallen < drop * FIXED_ONE; ticks++) {
    speed = int_approach(speed, FASTEST_FALL, GRAVITY);
    fallen += speed;
  }
  return int_max(ticks, 1);
}

static void touch(const sim_t *sim, int launcher, body_ref_t who) {
  const thing_t *plate = &sim->stage->things[launcher];
  body_t *body = room_body(sim->room, who);
  if (!sim->room->things[launcher].on || body->velocity.y < 0) {
    return;
  }
  vec_t way = vec_sub(plate->point, rect_foot(body->box));
  fixed_t rise = speed_to_climb(int_max(-way.y, 0) + plate->distance);
  fixed_t run = int_scale(way.x, FIXED_ONE, ticks_until_fallen(-rise, way.y));
  vec_t velocity = {int_clamp(run, -PORTAL_MAX_EXIT_SPEED, PORTAL_MAX_EXIT_SPEED), -rise};
  if (who.tag == REF_PLAYER) {
    player_throw(sim, &sim->room->players[who.index], velocity);
  }
  body->velocity = velocity;
  body->grounded = false;
  body->ballistic = true;
  sim->room->things[launcher].touched_at = sim->room->tick;
  sim_report(sim, EVENT_LAUNCHED, who, rect_foot(body->box), 0);
}

const kind_rules_t LAUNCHER_RULES = {.touch = touch};
