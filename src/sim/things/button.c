#include "sim/things/button.h"

#include "sim/signal.h"

void buttons_step(const sim_t *sim) {
  EACH_OF_KINDS (button, sim->stage, KIND_BUTTON, KIND_SENSOR) {
    signal_set(sim, button, sim->room->things[button].touched_at == sim->room->tick);
  }
}
