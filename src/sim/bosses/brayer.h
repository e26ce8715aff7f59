// The Brayer, an ink roller. It marks a clean place on the floor, then charges or leaps to it.
// Gel that gets there first does to it what gel does: orange takes its brakes, and blue bounces it.
#pragma once

#include "sim/bosses/fight.h"

// Its centre is the drum's, and its head is the bottle that rides on that.
enum { BRAYER_RADIUS = 58, BRAYER_NECK = 130 };

// The gel that will give it its next hit, after so many.
gel_t brayer_weakness(int hits);

// Of a charge or a leap.
int brayer_warning_ticks(const boss_t *boss);

static inline vec_t brayer_mouth(const boss_t *boss) {
  return (vec_t){boss->at.x, boss->at.y - BRAYER_NECK};
}

// It has met the gel, and can no longer stop.
static inline bool brayer_is_slipping(const boss_t *boss) {
  return boss->mode == BOSS_ATTACKING && boss->leg;
}

void brayer_start(const sim_t *sim, boss_t *boss);
void brayer_step(const sim_t *sim, boss_t *boss);
