// Turrets watch the quarter that they face, warn, then fire a burst at where a player is.
// A long fall breaks one.

#include "sim/physics/body.h"
#include "sim/physics/harm.h"
#include "sim/physics/projectile.h"
#include "sim/physics/ray.h"
#include "sim/things/enemy.h"

// The timer counts up through the warning and the burst, and from below 0 while it reloads.
static void watch(const sim_t *sim, int turret) {
  thing_state_t *state = &sim->room->things[turret];
  const player_t *seen = state->body.grounded ? enemy_look(sim, turret, TURRET_SIGHT, true) : NULL;
  enemy_mind(sim, turret, seen);
  int firing = ++state->timer - TURRET_WARNING_TICKS;
  if (firing <= 0 && !seen) {
    state->timer = int_min(state->timer, 0);
  } else if (firing > 0 && (firing - 1) % TURRET_BURST_INTERVAL == 0) {
    vec_t muzzle = rect_centre(state->body.box);
    vec_t way = vec_sub(state->aim, muzzle);
    way = vec_equal(way, (vec_t){0}) ? dir_vec(state->facing, 1) : way;
    projectile_fire_bullet(sim, muzzle,
                           vec_scale(ray_toward((vec_t){0}, way).heading, BULLET_SPEED, 1));
    sim_report(sim, EVENT_BULLET_FIRED, ref_thing(turret), muzzle, 0);
    state->timer =
        firing > (TURRET_BURST - 1) * TURRET_BURST_INTERVAL ? -TURRET_RELOAD_TICKS : state->timer;
  }
}

static void move(const sim_t *sim, int turret) {
  body_t *body = &sim->room->things[turret].body;
  watch(sim, turret);
  body_drag(sim->room, body);
  body_fall(sim->room, body);
  if (body_move(sim, body, ref_thing(turret)).impact >= TURRET_BREAKING_FALL) {
    harm_kill(sim, ref_thing(turret));
  }
}

static void step(const sim_t *sim, kind_t kind) { enemies_step(sim, kind, move); }

const kind_rules_t TURRET_RULES = {.step = step};
