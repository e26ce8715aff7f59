#include "sim/things/cracked.h"

#include "sim/rules.h"
#include "sim/signal.h"

static void start(const sim_t *sim, int wall) {
  if (room_flag(sim->room, sim->stage->things[wall].flag)) {
    cracked_wall_break(sim, wall);
  }
}

bool cracked_wall_break(const sim_t *sim, int thing) {
  if (thing == NONE || sim->stage->things[thing].kind != KIND_CRACKED) {
    return false;
  }
  sim->room->things[thing].body.present = false;
  room_set_flag(sim->room, sim->stage->things[thing].flag);
  signal_set(sim, thing, true);
  sim_report(sim, EVENT_CRUMBLED, ref_thing(thing), rect_centre(sim->stage->things[thing].box), 0);
  return true;
}

const kind_rules_t CRACKED_RULES = {.start = start};
