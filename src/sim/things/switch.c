#include "sim/things/switch.h"

#include "sim/physics/mouth.h"
#include "sim/signal.h"

int switch_in_reach(const stage_t *stage, const room_t *room) {
  BUCKETS_EACH (near, &stage->near_things, mouth_trim(room, room->player.body.box)) {
    if (stage->things[near.item].kind == KIND_SWITCH && room->player.body.present) {
      return near.item;
    }
  }
  return NONE;
}

input_t switches_step(const sim_t *sim, input_t input) {
  int pressed = input.buttons & INPUT_GRAB ? switch_in_reach(sim->stage, sim->room) : NONE;
  EACH_OF_KIND (i, sim->stage, KIND_SWITCH) {
    thing_state_t *state = &sim->room->things[i];
    if (i == pressed) {
      state->timer = sim->stage->things[i].ticks;
      state->touched_at = sim->room->tick;
      signal_set(sim, i, state->timer || !state->on);
      input.buttons &= (uint16_t)~INPUT_GRAB;
    } else if (state->timer) {
      signal_set(sim, i, --state->timer > 0);
    }
  }
  return input;
}
