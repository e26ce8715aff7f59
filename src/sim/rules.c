#include "sim/rules.h"

const kind_rules_t *const RULES[KIND_COUNT] = {
#define KIND(id, ...) &id##_RULES,
#include "stage/kind_list.h"
};

static thing_state_t at_rest(const thing_t *thing) {
  bool present = kind_has(thing->kind, IS_SOLID | IS_BODY);
  return (thing_state_t){.facing = (uint8_t)thing->facing,
                         .changed_at = LONG_AGO,
                         .touched_at = LONG_AGO,
                         .body = {.box = thing->box, .present = present, .support = NONE}};
}

void rules_start(const sim_t *sim) {
  const stage_t *stage = sim->stage;
  for (int i = 0; i < stage->thing_count; i++) {
    sim->room->things[i] = at_rest(&stage->things[i]);
  }
  for (int i = 0; i < stage->thing_count; i++) {
    const kind_rules_t *rules = RULES[stage->things[i].kind];
    if (rules->start) {
      rules->start(sim, i);
    }
  }
}
