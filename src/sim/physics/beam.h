// What lasers and light bridges share: a straight run that goes on through portals.
#pragma once

#include "sim/state.h"

typedef struct {
  vec_t from; // its first pixel
  dir_t dir;
  int length;
} run_t;

// The run from `from` to the first wall or solid thing.
run_t beam_run(const stage_t *stage, const room_t *room, vec_t from, dir_t dir);

// The run as a box, `width` across.
static inline rect_t beam_box(run_t run, int width) {
  rect_t pixel =
      dir_is_level(run.dir) ? rect_around(run.from, 1, width) : rect_around(run.from, width, 1);
  return rect_extended(pixel, run.dir, run.length - 1);
}

// Shortens the run if `box` is in its way, and says whether it was.
bool beam_stop_at(run_t *run, int width, rect_t box);

// The portal that the run ends in, or NONE.
int beam_portal(const room_t *room, run_t run);

// The first pixel in front of a portal, `offset` along its mouth.
vec_t beam_source(const portal_t *portal, int offset);
