// The Proofreader, a lens on a lamp arm. Only its own marks, sent back through a portal, hurt it.
// Its eyeshade stops those from above and, after the first phase, its pen those from the side where
// it was last hurt. It never settles in front of a portal.
#pragma once

#include "sim/bosses/fight.h"

enum { PROOFREADER_RADIUS = 88 };

// How many marks make one hit.
int proofreader_patience(const boss_t *boss);

static inline bool proofreader_guards(const boss_t *boss, dir_t side) {
  return side == DIR_UP || side == boss->side;
}

// Whether a mark that has been through a portal ends on it, in a room with any boss.
bool proofreader_meets_mark(const sim_t *sim, const body_t *mark);

void proofreader_start(const sim_t *sim, boss_t *boss);
void proofreader_step(const sim_t *sim, boss_t *boss);
