#include "sim/things/bridge.h"

#include "sim/physics/beam.h"
#include "sim/physics/mouth.h"
#include "sim/pools.h"
#include "sim/rules.h"

static void stop_at_bodies(const sim_t *sim, run_t *run) {
  EACH_BODY (who, sim->stage, sim->room) {
    const body_t *body = room_body(sim->room, who);
    if (body->present) {
      beam_stop_at(run, BRIDGE_THICKNESS, mouth_trim(sim->room, body->box));
    }
  }
}

static void lay(const sim_t *sim, const thing_t *emitter) {
  room_t *room = sim->room;
  vec_t from = bridge_source(emitter);
  dir_t dir = emitter->facing;
  int entered = 0; // a bit for each portal; going in again would only repeat a span
  for (;;) {
    run_t run = beam_run(sim->stage, room, from, dir);
    stop_at_bodies(sim, &run);
    if (run.length > 0) {
      room_spans(sim->stage, room)[room->span_count++] = beam_box(run, BRIDGE_THICKNESS);
    }
    int entry = beam_portal(room, run);
    if (entry == NONE || (entered >> entry & 1)) {
      return;
    }
    entered |= 1 << entry;
    from = beam_source(&room->portals[portal_twin(entry)], (PORTAL_LENGTH - BRIDGE_THICKNESS) / 2);
    dir = room->portals[portal_twin(entry)].facing;
  }
}

static void step(const sim_t *sim, kind_t kind) {
  sim->room->span_count = 0;
  EACH_OF_KIND (bridge, sim->stage, kind) {
    if (sim->room->things[bridge].on) {
      lay(sim, &sim->stage->things[bridge]);
    }
  }
}

const kind_rules_t BRIDGE_RULES = {.step = step};
