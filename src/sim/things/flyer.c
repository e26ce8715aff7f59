// Flyers hear the nearest player through walls, and find a way round them; then they find their way
// home.

#include "sim/physics/body.h"
#include "sim/physics/route.h"
#include "sim/player/player.h"
#include "sim/things/enemy.h"

enum { RETHINK_TICKS = 10 };

static vec_t waypoint(const sim_t *sim, int flyer, vec_t goal) {
  thing_state_t *state = &sim->room->things[flyer];
  vec_t cell = cell_of(rect_centre(state->body.box));
  if (vec_equal(cell, cell_of(goal))) {
    return goal;
  }
  if (--state->timer <= 0) {
    cell = route_next_cell(sim->stage, sim->room, cell, cell_of(goal));
    state->waypoint = rect_centre(cell_rect(cell));
    state->timer = RETHINK_TICKS;
  }
  return state->waypoint;
}

static void move(const sim_t *sim, int flyer) {
  thing_state_t *state = &sim->room->things[flyer];
  body_t *body = &state->body;
  vec_t here = rect_centre(body->box);
  const player_t *player = players_nearest(sim->room, here);
  bool hears = player->body.present &&
               vec_length(vec_sub(rect_centre(player->body.box), here)) <= FLYER_HEARING;
  enemy_mind(sim, flyer, hears ? player : NULL);

  vec_t goal = state->mode == MOOD_CALM ? rect_centre(sim->stage->things[flyer].box) : state->aim;
  vec_t way = state->mode == MOOD_STARTLED ? (vec_t){0} : vec_sub(waypoint(sim, flyer, goal), here);
  vec_t wanted = vec_scale(way, FLYER_SPEED, int_max(vec_length(way), CELL / 2));
  body->velocity = (vec_t){int_approach(body->velocity.x, wanted.x, FLYER_ACCELERATION),
                           int_approach(body->velocity.y, wanted.y, FLYER_ACCELERATION)};
  enemy_face(state, int_abs(goal.x - here.x) > CELL / 4 ? int_sign(goal.x - here.x) : 0);
  body_move(sim, body, ref_thing(flyer));
}

static void step(const sim_t *sim, kind_t kind) { enemies_step(sim, kind, move); }

const kind_rules_t FLYER_RULES = {.step = step};
