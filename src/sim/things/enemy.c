#include "sim/things/enemy.h"

#include "sim/physics/body.h"
#include "sim/physics/harm.h"
#include "sim/physics/mouth.h"
#include "sim/physics/ray.h"

const player_t *enemy_look(const sim_t *sim, int enemy, int range, bool ahead) {
  const thing_state_t *state = &sim->room->things[enemy];
  vec_t eye = rect_centre(mouth_trim(sim->room, state->body.box));
  const player_t *seen = NULL;
  EACH_PLAYER (player, sim->room) {
    vec_t there = rect_centre(mouth_trim(sim->room, player->body.box));
    vec_t way = vec_sub(there, eye);
    if (player->body.present && int_abs(way.x) <= range && int_abs(way.y) <= range &&
        (!ahead || vec_toward(way, state->facing) >= int_abs(way.y)) && vec_length(way) <= range &&
        ray_is_clear(sim->stage, sim->room, eye, there)) {
      seen = player;
      range = vec_length(way) - 1;
    }
  }
  return seen;
}

static void set_mood(const sim_t *sim, thing_state_t *state, mood_t mood) {
  state->mode = (uint8_t)mood;
  state->changed_at = sim->room->tick;
}

void enemy_mind(const sim_t *sim, int enemy, const player_t *target) {
  thing_state_t *state = &sim->room->things[enemy];
  int tick = sim->room->tick;
  if (target) {
    state->touched_at = tick;
    state->aim = rect_centre(target->body.box);
  }
  if (state->mode == MOOD_CALM && target) {
    set_mood(sim, state, MOOD_STARTLED);
    sim_report(sim, EVENT_NOTICED, ref_thing(enemy), rect_centre(state->body.box), 0);
  } else if (state->mode == MOOD_STARTLED && tick - state->changed_at >= ENEMY_NOTICE_TICKS) {
    set_mood(sim, state, MOOD_HUNTING);
  } else if (state->mode == MOOD_HUNTING && tick - state->touched_at >= ENEMY_PATIENCE_TICKS) {
    set_mood(sim, state, MOOD_CALM);
  }
}

void enemy_face(thing_state_t *enemy, int side) {
  if (side) {
    enemy->facing = side < 0 ? DIR_LEFT : DIR_RIGHT;
  }
}

static bool is_struck(const sim_t *sim, rect_t box) {
  EACH_CUBE (cube, sim->stage) {
    const body_t *body = &sim->room->things[cube].body;
    if (body->present && rect_overlaps(box, mouth_trim(sim->room, body->box)) &&
        vec_length(body->velocity) >= CUBE_STRIKE_SPEED) {
      return true;
    }
  }
  return false;
}

void enemies_step(const sim_t *sim, kind_t kind, void (*move)(const sim_t *sim, int enemy)) {
  EACH_OF_KIND (enemy, sim->stage, kind) {
    const body_t *body = &sim->room->things[enemy].body;
    if (!body->present) {
      continue;
    }
    move(sim, enemy);
    rect_t box = harm_hurt_box(sim->room, ref_thing(enemy));
    if (body->present && is_struck(sim, box)) {
      harm_kill(sim, ref_thing(enemy));
    } else if (kind_has(kind, HURTS_TO_TOUCH)) {
      harm_hurt_players_in(sim, box, rect_centre(box));
    }
  }
}

void enemies_go_home(const sim_t *sim) {
  EACH_ENEMY (enemy, sim->stage) {
    const thing_t *home = &sim->stage->things[enemy];
    thing_state_t *state = &sim->room->things[enemy];
    if (state->body.present && collide_is_free(sim->stage, sim->room, home->box)) {
      *state = (thing_state_t){.facing = (uint8_t)home->facing,
                               .changed_at = LONG_AGO,
                               .touched_at = LONG_AGO,
                               .body = state->body};
      body_place(&state->body, home->box);
    }
  }
}
