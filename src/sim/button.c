#include "sim/button.h"

#include "sim/signal.h"

void buttons_step(const sim_t *sim) {
  EACH_OF_KIND (button, sim->stage, KIND_BUTTON) {
    signal_set(sim, button, sim->room->things[button].touched_at == sim->room->tick);
  }
}
