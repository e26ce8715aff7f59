#include "sim/things/logic.h"

#include "sim/rules.h"
#include "sim/signal.h"

enum { SETTLING_PASSES = 16 };

static void step_timer(const sim_t *sim, int timer) {
  const thing_t *thing = &sim->stage->things[timer];
  thing_state_t *state = &sim->room->things[timer];
  state->timer -= state->timer > 0;
  if (!thing->repeats) {
    state->timer = signal_rises(sim->room, timer) ? thing->ticks : state->timer;
    signal_set(sim, timer, state->timer > 0);
  } else if (!signal_powers(sim->stage, sim->room, timer)) {
    state->timer = 0;
    signal_set(sim, timer, false);
  } else if (state->timer == 0) {
    state->timer = thing->ticks;
    signal_set(sim, timer, !state->on);
  }
}

static void step_gates(const sim_t *sim, kind_t kind) {
  bool settled = sim->room->tick > 1; // before that, no laser has reached its receiver
  EACH_OF_KIND (gate, sim->stage, kind) {
    const thing_t *thing = &sim->stage->things[gate];
    int inputs = sim->room->things[gate].inputs;
    const bool outputs[] = {[LOGIC_AND] = inputs && inputs == thing->input_count,
                            [LOGIC_OR] = inputs > 0,
                            [LOGIC_NOT] = inputs == 0,
                            [LOGIC_LATCH] = (inputs > 0 && settled) || sim->room->things[gate].on ||
                                            room_flag(sim->room, thing->flag)};
    if (outputs[thing->variant]) {
      room_set_flag(sim->room, thing->flag);
    }
    signal_set(sim, gate, outputs[thing->variant]);
  }
}

void logic_start(const sim_t *sim) {
  for (int pass = 0; pass < SETTLING_PASSES; pass++) {
    step_gates(sim, KIND_GATE);
  }
}

static void step_timers(const sim_t *sim, kind_t kind) {
  EACH_OF_KIND (timer, sim->stage, kind) {
    step_timer(sim, timer);
  }
}

const kind_rules_t TIMER_RULES = {.step = step_timers};
const kind_rules_t GATE_RULES = {.step = step_gates};
