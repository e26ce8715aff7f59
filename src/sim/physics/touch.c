#include "sim/physics/touch.h"

#include "sim/physics/harm.h"
#include "sim/physics/mouth.h"
#include "sim/rules.h"
#include "sim/things/fizzler.h"

// An exit comes last, so that a cutscene that starts on the same tick is not left behind.
static void touch_all(const sim_t *sim, body_ref_t who, rect_t box) {
  const body_t *body = room_body(sim->room, who);
  int exit = NONE;
  BUCKETS_EACH (near, &sim->stage->near_things, box) {
    kind_t kind = sim->stage->things[near.item].kind;
    if (kind == KIND_EXIT) {
      exit = exit == NONE ? near.item : exit;
    } else if (body->present && RULES[kind]->touch) {
      RULES[kind]->touch(sim, near.item, who);
    }
  }
  if (exit != NONE && body->present) {
    EXIT_RULES.touch(sim, exit, who);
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
