#include "sim/button.h"

#include "sim/mouth.h"
#include "sim/signal.h"

void buttons_step(const sim_t *sim) {
  room_t *room = sim->room;
  if (sim->stage->kinds[KIND_BUTTON].count == 0) {
    return;
  }
  EACH_BODY (who, sim->stage) {
    const body_t *body = room_body(room, who);
    if (!body->present) {
      continue;
    }
    BUCKETS_EACH (near, &sim->stage->near_things, mouth_trim(room, body->box)) {
      if (sim->stage->things[near.item].kind == KIND_BUTTON) {
        room->things[near.item].touched_at = room->tick;
      }
    }
  }
  EACH_OF_KIND (button, sim->stage, KIND_BUTTON) {
    signal_set(sim, button, room->things[button].touched_at == room->tick);
  }
}
