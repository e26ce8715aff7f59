// What a kind of thing does. Each row of stage/kind_list.h has its ID_RULES in some file of sim/.
#pragma once

#include "sim/state.h"

// Any of them may be NULL.
typedef struct {
  // When the room begins, with every thing at rest in its place.
  void (*start)(const sim_t *sim, int thing);
  // In its row's phase, once for all the things of the kind, if the stage has any.
  void (*step)(const sim_t *sim, kind_t kind);
  // On each tick that a player, cube or enemy is in its box. Its row needs IS_TOUCHED.
  void (*touch)(const sim_t *sim, int thing, body_ref_t who);
} kind_rules_t;

#define KIND(id, ...) extern const kind_rules_t id##_RULES;
#include "stage/kind_list.h"

extern const kind_rules_t *const RULES[KIND_COUNT];

// Written out kind by kind, so that the linker can fold it to direct calls of this phase's few. A
// loop through RULES is slower.
__attribute__((always_inline)) static inline void rules_step(const sim_t *sim, phase_t phase) {
  if (sim->stage->phases & (1 << phase)) {
#define KIND(id, ...)                                                                              \
  if (KINDS[KIND_##id].phase == phase && sim->stage->kinds[KIND_##id].count) {                     \
    id##_RULES.step(sim, KIND_##id);                                                               \
  }
#include "stage/kind_list.h"
  }
}

// Puts each thing in its place, and then starts it.
void rules_start(const sim_t *sim);
