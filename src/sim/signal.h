// On and off, passed along wires. A thing acts when its state changes, never while it stays.
#pragma once

#include "sim/state.h"

// Switches a thing. If that is a change, tells whatever it is wired to.
void signal_set(const sim_t *sim, int thing, bool on);

// Whether any wire into the thing is on.
static inline bool signal_received(const room_t *room, int thing) {
  return room->things[thing].inputs > 0;
}
