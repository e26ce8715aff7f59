// The Platen, a press on an overhead rail. It stamps on the player until it overheats and has to
// open a hatch. A laser held on that hurts it, and the flash burns out the portal that it came
// from.
#pragma once

#include "sim/bosses/fight.h"
#include "sim/physics/beam.h"

enum { PLATEN_WIDTH = 200, PLATEN_HEIGHT = 210, PLATEN_MAX_TYPE = 16 };

static inline bool platen_is_here(const stage_t *stage, const room_t *room) {
  return boss_mode(stage, room) != BOSS_BEATEN && fight_thing(stage)->variant == BOSS_PLATEN;
}

static inline rect_t platen_box(const boss_t *boss) {
  return rect_around(boss->at, PLATEN_WIDTH, PLATEN_HEIGHT);
}

// The hatch on its `side`, which is open while it is spent.
rect_t platen_hatch(const boss_t *boss);

int platen_warning_ticks(const boss_t *boss);

// Where this slam will shake type loose from the ceiling. Returns how many places.
int platen_loose_type(const stage_t *stage, const boss_t *boss, vec_t places[PLATEN_MAX_TYPE]);

// A laser's last run has ended on it.
void platen_burn(const sim_t *sim, run_t run);

void platen_start(const sim_t *sim, boss_t *boss);
void platen_step(const sim_t *sim, boss_t *boss);
