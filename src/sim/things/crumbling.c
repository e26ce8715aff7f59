// Crumbling platforms: they give way soon after any body stands on them, and come back when
// there is room.

#include "sim/physics/solid.h"
#include "sim/rules.h"

static void step(const sim_t *sim, kind_t kind) {
  room_t *room = sim->room;
  // Each is on from when it is stood on until it is back.
  EACH_BODY (who, sim->stage, sim->room) {
    const body_t *body = room_body(room, who);
    if (body->present && body->support != NONE && sim->stage->things[body->support].kind == kind &&
        !room->things[body->support].on) {
      room->things[body->support].on = true;
      room->things[body->support].changed_at = room->tick;
    }
  }
  EACH_OF_KIND (i, sim->stage, kind) {
    thing_state_t *state = &room->things[i];
    int age = state->on ? room->tick - state->changed_at : 0;
    if (age == CRUMBLE_TICKS) {
      state->body.present = false;
      sim_report(sim, EVENT_CRUMBLED, ref_thing(i), rect_centre(state->body.box), 0);
    } else if (age >= CRUMBLE_TICKS + CRUMBLE_RETURN_TICKS &&
               solid_has_room(sim, state->body.box)) {
      state->on = false;
      state->body.present = true;
      state->changed_at = room->tick;
    }
  }
}

const kind_rules_t CRUMBLING_RULES = {.step = step};
