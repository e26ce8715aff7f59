// Where the player went in the last playtest.
#pragma once

#include "sim/state.h"

typedef struct {
  vec_t at;
  bool jumps; // it came here through a portal, or by dying
  bool died;
} trail_point_t;

typedef struct {
  char room[NAME_SIZE]; // that it is in
  trail_point_t *points;
  int count;
  int warps; // the body's, at the last point
} trail_t;

// Each tick.
void trail_follow(trail_t *trail, const body_t *body);
