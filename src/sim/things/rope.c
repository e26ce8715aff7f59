#include "sim/things/rope.h"

#include "sim/physics/body.h"
#include "sim/player/player.h"
#include "sim/rules.h"

static vec_t from_anchor(const sim_t *sim, const player_t *player, int rope) {
  return vec_sub(rect_centre(player->body.box), rope_anchor(&sim->stage->things[rope]));
}

static void touch(const sim_t *sim, int rope, body_ref_t who) {
  if (who.tag != REF_PLAYER || rope_holder(sim->room, rope)) {
    return;
  }
  player_t *player = &sim->room->players[who.index];
  if (player->rope != NONE || player->body.grounded || player->dash.endless ||
      sim->room->tick - sim->room->things[rope].changed_at < ROPE_REGRAB_TICKS) {
    return;
  }
  vec_t offset = from_anchor(sim, player, rope);
  if (offset.y >= ROPE_LEAST_LENGTH) {
    player_throw(sim, player, player->body.velocity);
    player->rope = rope;
    player->rope_length = vec_length(offset);
    player->air_jumped = false;
    player->dash.spent = 0;
    sim_report(sim, EVENT_GRABBED, player_ref(sim->room, player), rect_centre(player->body.box), 0);
  }
}

void rope_let_go(const sim_t *sim, player_t *player) {
  if (player->rope != NONE) {
    thing_state_t *state = &sim->room->things[player->rope];
    state->changed_at = sim->room->tick;
    state->aim = from_anchor(sim, player, player->rope);
    player->rope = NONE;
    player->flung = true;
  }
}

bool rope_swing(const sim_t *sim, player_t *player, input_t input) {
  body_t *body = &player->body;
  if (player->rope == NONE) {
    return false;
  }
  vec_t offset = from_anchor(sim, player, player->rope);
  bool jumps = player->jump_buffer > JUMP_BUFFER_TICKS; // pressed on this tick
  bool dragged_off = vec_length(offset) > player->rope_length + CELL;
  if (jumps || dragged_off || body->grounded || (input.buttons & (INPUT_DOWN | INPUT_DASH))) {
    rope_let_go(sim, player);
    if (jumps) {
      player->jump_buffer = 0;
      body->velocity.y = int_min(body->velocity.y, 0) - ROPE_HOP;
      sim_report(sim, EVENT_JUMPED, player_ref(sim->room, player), rect_foot(body->box), 0);
    }
    return false;
  }
  body_fall(sim->room, body);
  body->velocity.x += offset.y > player->rope_length / 2 ? input.move * ROPE_PUMP : 0;
  player->facing = (int8_t)(input.move ? input.move : player->facing);

  // Where it would go is pulled back onto the rope's circle. A slack rope does nothing.
  vec_t here = vec_add(vec_scale(offset, FIXED_ONE, 1), body->remainder);
  vec_t next = vec_add(here, body->velocity);
  int length = vec_length(next);
  if (length > player->rope_length * FIXED_ONE) {
    body->velocity = vec_sub(vec_scale(next, player->rope_length * FIXED_ONE, length), here);
  }
  return true;
}

const kind_rules_t ROPE_RULES = {.touch = touch};
