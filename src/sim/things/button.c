// Floor buttons and unseen sensors: on for as long as a body is in them.

#include "sim/rules.h"
#include "sim/signal.h"

static void touch(const sim_t *sim, int button, body_ref_t who) {
  (void)who;
  sim->room->things[button].touched_at = sim->room->tick;
}

const kind_rules_t BUTTON_RULES = {.step = signal_while_touched, .touch = touch};
const kind_rules_t SENSOR_RULES = {.step = signal_while_touched, .touch = touch};
