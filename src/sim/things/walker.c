// Walkers patrol a route, or turn at walls and ledges. Hunting, they run off any edge.

#include "sim/physics/body.h"
#include "sim/physics/mouth.h"
#include "sim/things/enemy.h"

enum { TOE = 4, NEAR_ENOUGH = 6 };

// A floor portal looks like floor to it.
static bool is_at_ledge(const sim_t *sim, const thing_state_t *state) {
  rect_t toe =
      rect_moved(rect_side(state->body.box, state->facing, TOE), dir_vec(state->facing, TOE));
  bool over_portal =
      mouth_holding(sim->room, rect_moved(rect_side(toe, DIR_DOWN, TOE), (vec_t){0, 1})) != NONE;
  int step_down = state->body.box.w + 2 * TOE; // as far as a slope falls under its length
  if (over_portal || !collide_is_free(sim->stage, sim->room, toe)) {
    return false;
  }
  contact_t below = collide_sweep(sim->stage, sim->room, toe, DIR_DOWN, step_down);
  return below.kind == CONTACT_NONE ||
         (below.kind != CONTACT_SLOPE && !state->body.slope && below.distance > 2 * TOE);
}

static fixed_t patrol(const sim_t *sim, int walker) {
  path_t route = sim->stage->things[walker].path;
  thing_state_t *state = &sim->room->things[walker];
  if (route.count) {
    int way = route.points[state->leg].x - rect_centre(state->body.box).x;
    state->leg = (int16_t)((state->leg + (int_abs(way) <= NEAR_ENOUGH)) % route.count);
    enemy_face(state, int_sign(way));
  } else if (is_at_ledge(sim, state)) {
    state->facing = (uint8_t)dir_opposite(state->facing);
    state->body.velocity.x = 0;
  }
  return WALKER_PATROL_SPEED;
}

static fixed_t hunt(thing_state_t *state) {
  int way = state->aim.x - rect_centre(state->body.box).x;
  bool there = int_abs(way) <= NEAR_ENOUGH;
  enemy_face(state, there ? 0 : int_sign(way));
  return there || state->mode == MOOD_STARTLED ? 0 : WALKER_CHASE_SPEED;
}

static void move(const sim_t *sim, int walker) {
  thing_state_t *state = &sim->room->things[walker];
  body_t *body = &state->body;
  enemy_mind(sim, walker, enemy_look(sim, walker, WALKER_SIGHT, state->mode == MOOD_CALM));
  int pace = body->gel == GEL_ORANGE ? ORANGE_PACE : 1;
  if (body->grounded && int_abs(body->velocity.x) <= pace * WALKER_CHASE_SPEED) {
    fixed_t speed = pace * (state->mode == MOOD_CALM ? patrol(sim, walker) : hunt(state));
    body->velocity.x =
        int_approach(body->velocity.x, dir_vec(state->facing, speed).x, WALKER_ACCELERATION);
  } else {
    body_drag(sim->room, body);
  }
  body_fall(sim->room, body);
  motion_t motion = body_move(sim, body, ref_thing(walker));
  if (motion.left_by != NONE || motion.bounced) {
    enemy_face(state, int_sign(body->velocity.x));
  } else if ((motion.stopped & (1 << state->facing)) && state->mode == MOOD_CALM) {
    state->facing = (uint8_t)dir_opposite(state->facing);
    state->leg = (int16_t)((state->leg + 1) % int_max(sim->stage->things[walker].path.count, 1));
  }
}

static void step(const sim_t *sim, kind_t kind) { enemies_step(sim, kind, move); }

const kind_rules_t WALKER_RULES = {.step = step};
