#include "sim/things/switch.h"

#include "sim/physics/mouth.h"
#include "sim/player/player.h"
#include "sim/rules.h"
#include "sim/signal.h"

int switch_in_reach(const stage_t *stage, const room_t *room, const player_t *player) {
  BUCKETS_EACH (near, &stage->near_things, mouth_trim(room, player->body.box)) {
    if (stage->things[near.item].kind == KIND_SWITCH && player->body.present) {
      return near.item;
    }
  }
  return NONE;
}

// Two presses on one tick are one.
static bool take_presses(const sim_t *sim, int thing) {
  bool pressed = false;
  EACH_PLAYER (player, sim->room) {
    input_t *input = player_input(sim, player);
    if ((input->buttons & INPUT_GRAB) && switch_in_reach(sim->stage, sim->room, player) == thing) {
      input->buttons &= (uint16_t)~INPUT_GRAB;
      pressed = true;
    }
  }
  return pressed;
}

static void step(const sim_t *sim, kind_t kind) {
  EACH_OF_KIND (i, sim->stage, kind) {
    thing_state_t *state = &sim->room->things[i];
    if (take_presses(sim, i)) {
      state->timer = sim->stage->things[i].ticks;
      state->touched_at = sim->room->tick;
      signal_set(sim, i, state->timer || !state->on);
    } else if (state->timer) {
      signal_set(sim, i, --state->timer > 0);
    }
  }
}

const kind_rules_t SWITCH_RULES = {.step = step};
