// The mechanics that a run can be seen to use, which the solver can be told to do without.
#pragma once

#include "sim/state.h"

// Bits, in the order of MECHANIC_NAMES. The abilities come first, with their own bits.
typedef enum {
  MECHANIC_PORTALS = 2 * ABILITY_SUPER_DASH,
  MECHANIC_FLING = MECHANIC_PORTALS << 1,
  MECHANIC_CUBE = MECHANIC_PORTALS << 2,
  MECHANIC_BUTTON = MECHANIC_PORTALS << 3,
  MECHANIC_SWITCH = MECHANIC_PORTALS << 4,
  MECHANIC_LASER = MECHANIC_PORTALS << 5,
  MECHANIC_BRIDGE = MECHANIC_PORTALS << 6,
  MECHANIC_LAUNCHER = MECHANIC_PORTALS << 7,
  MECHANIC_PLATFORM = MECHANIC_PORTALS << 8,
  MECHANIC_ROPE = MECHANIC_PORTALS << 9,
  MECHANIC_GEL = MECHANIC_PORTALS << 10,
  MECHANIC_BLUE = MECHANIC_PORTALS << 11,
  MECHANIC_ORANGE = MECHANIC_PORTALS << 12,
  MECHANIC_WHITE = MECHANIC_PORTALS << 13,
} mechanic_t;

extern const char *const MECHANIC_NAMES[];

// What is left of `abilities` for a player who must do without those mechanics.
static inline int mechanics_withhold(int abilities, int without) {
  int guns = without & MECHANIC_PORTALS ? ABILITY_FIRST_PORTAL | ABILITY_SECOND_PORTAL : 0;
  return abilities & ~(without | guns);
}

// Those used in the tick that has just ended with `events`.
int mechanics_used(const stage_t *stage, const room_t *room, const events_t *events);
