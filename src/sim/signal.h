// On and off, passed along wires. A thing acts when its state changes, never while it stays.
#pragma once

#include "sim/state.h"

// Switches a thing. If that is a change, tells whatever it is wired to.
void signal_set(const sim_t *sim, int thing, bool on);

// Whether any wire into the thing is on.
static inline bool signal_received(const room_t *room, int thing) {
  return room->things[thing].inputs > 0;
}

// Whether a machine should run: it has no wires into it, or one of them is on.
static inline bool signal_powers(const stage_t *stage, const room_t *room, int thing) {
  return !stage->things[thing].input_count || signal_received(room, thing);
}

// True on the tick that a thing's wires come on.
static inline bool signal_rises(room_t *room, int thing) {
  thing_state_t *state = &room->things[thing];
  bool was = state->powered;
  state->powered = signal_received(room, thing);
  return state->powered && !was;
}

// Switches each thing of a kind that IS_MACHINE.
void signal_power_machines(const sim_t *sim);

// A step for kinds that are on for as long as something sets their `touched_at`.
void signal_while_touched(const sim_t *sim, kind_t kind);
