#include "sim/physics/touch.h"

#include "sim/physics/harm.h"
#include "sim/physics/mouth.h"
#include "sim/things/fizzler.h"
#include "sim/things/launcher.h"
#include "sim/things/places.h"
#include "sim/things/rope.h"

static void touch(const sim_t *sim, int thing, body_ref_t who) {
  switch (sim->stage->things[thing].kind) {
  case KIND_ERRATUM:
    if (who.tag == REF_PLAYER || kind_is_cube(sim->stage->things[who.index].kind)) {
      places_collect(sim, thing);
    }
    break;
  case KIND_SENSOR:
  case KIND_BUTTON: sim->room->things[thing].touched_at = sim->room->tick; break;
  case KIND_FIZZLER: fizzler_touch(sim, thing, who); break;
  case KIND_LAUNCHER: launcher_touch(sim, thing, who); break;
  case KIND_ROPE: rope_touch(sim, thing, who); break;
  default:
    if (who.tag == REF_PLAYER) {
      places_touch(sim, thing, &sim->room->players[who.index]);
    }
  }
}

// An exit comes last, so that a cutscene that starts on the same tick is not left behind.
static void touch_all(const sim_t *sim, body_ref_t who, rect_t box) {
  const body_t *body = room_body(sim->room, who);
  int exit = NONE;
  BUCKETS_EACH (near, &sim->stage->near_things, box) {
    if (sim->stage->things[near.item].kind == KIND_EXIT) {
      exit = exit == NONE ? near.item : exit;
    } else if (body->present) {
      touch(sim, near.item, who);
    }
  }
  if (exit != NONE && who.tag == REF_PLAYER && body->present) {
    places_leave(sim, exit, &sim->room->players[who.index]);
  }
}

void touch_step(const sim_t *sim) {
  const stage_t *stage = sim->stage;
  EACH_BODY (who, stage, sim->room) {
    const body_t *body = room_body(sim->room, who);
    if (body->fizzler) {
      fizzler_catch_up(sim, who);
    }
    if (!body->present) {
      continue;
    }
    rect_t box = mouth_trim(sim->room, body->box);
    int traits = stage_traits_under(stage, box);
    bool immune = who.tag == REF_PLAYER && sim->room->assists.invulnerable;
    if (box.y >= stage->bounds.h ||
        ((traits & HURTS) && !immune && harm_meets_hazard(stage, sim->room, who))) {
      harm_kill(sim, who);
    } else if (traits & NEAR_FIXTURE) {
      touch_all(sim, who, box);
    }
  }
}
