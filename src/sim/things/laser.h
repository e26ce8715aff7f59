// Lasers: they hurt players, beat enemies and light receivers. A cube stops one, and a prism
// sends it on the way that it points.
#pragma once

#include "sim/physics/beam.h"

enum { LASER_MAX_RUNS = 32, LASER_WIDTH = 4 };

typedef struct {
  run_t runs[LASER_MAX_RUNS];
  int count;
  int receiver; // or the boss, that it ends in, or NONE
} laser_t;

// The beam of an emitter, whether or not it is on. One that loops ends where it would repeat.
void laser_trace(const stage_t *stage, const room_t *room, int emitter, laser_t *laser);

// Whether the beam of any laser that is on passes through `box`.
bool lasers_cross(const stage_t *stage, const room_t *room, rect_t box);
