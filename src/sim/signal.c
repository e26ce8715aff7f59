#include "sim/signal.h"

void signal_set(const sim_t *sim, int thing, bool on) {
  thing_state_t *state = &sim->room->things[thing];
  if (state->on == on) {
    return;
  }
  state->on = on;
  state->changed_at = sim->room->tick;
  const thing_t *source = &sim->stage->things[thing];
  for (int wire = source->first_wire; wire < source->first_wire + source->wire_count; wire++) {
    int16_t *inputs = &sim->room->things[sim->stage->wires[wire].to].inputs;
    *inputs = (int16_t)(*inputs + (on ? 1 : -1));
  }
  sim_report(sim, EVENT_SWITCHED, ref_thing(thing), rect_centre(source->box), on);
}

void signal_power_machines(const sim_t *sim) {
  const stage_t *stage = sim->stage;
  for (int i = 0; i < stage->machine_count; i++) {
    signal_set(sim, stage->machines[i], signal_powers(stage, sim->room, stage->machines[i]));
  }
}

void signal_while_touched(const sim_t *sim, kind_t kind) {
  EACH_OF_KIND (thing, sim->stage, kind) {
    signal_set(sim, thing, sim->room->things[thing].touched_at == sim->room->tick);
  }
}
