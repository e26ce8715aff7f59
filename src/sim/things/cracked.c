#include "sim/things/cracked.h"

#include "sim/signal.h"

void cracked_walls_start(const sim_t *sim) {
  EACH_OF_KIND (wall, sim->stage, KIND_CRACKED) {
    if (room_flag(sim->room, sim->stage->things[wall].flag)) {
      cracked_wall_break(sim, wall);
    }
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
