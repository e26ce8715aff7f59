// Timers and gates. Each is looked at once a tick, in the stage's order, so a loop of wires can
// never hang, and always plays out the same way.
#pragma once

#include "sim/state.h"

// Lets the gates settle, so that a room does not begin with a flicker.
void logic_start(const sim_t *sim);
