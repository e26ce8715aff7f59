// What every layer is handed to draw one frame.
#pragma once

#include "draw/art.h"
#include "draw/painter.h"
#include "sim/state.h"

typedef struct {
  painter_t *painter;
  const art_t *art;
  const palette_t *inks;
  const stage_t *stage;
  const room_t *before, *now;
  float blend;      // from `before` to `now`
  float time;       // in ticks, blended
  rect_t visible;   // the part of the room to draw
  point_t parallax; // how far the eye is from the room's middle
  bool detailed;    // false where things are too small for ornament to show
} frame_t;

#define SPRITE(frame, name) ((frame)->art->sprites[SPRITE_##name])
#define NTH_SPRITE(frame, name, n) ((frame)->art->sprites[SPRITE_##name##_0 + (n)])

static inline float frame_age(const frame_t *frame, int since) {
  return frame->time - (float)since + 1;
}

// A body's centre. Across a teleport it is traced back along its new velocity, never blended.
static inline point_t frame_centre(const frame_t *frame, const body_t *before, const body_t *now) {
  point_t centre = point_of(rect_centre(now->box));
  point_t from = before->warps == now->warps ? point_of(rect_centre(before->box))
                                             : point_sub(centre, point_of_fixed(now->velocity));
  return point_mix(from, centre, frame->blend);
}

// How far a thing has got towards on, from 0 to 1, if switching takes `ticks`.
static inline float frame_switched(const frame_t *frame, int thing, float ticks) {
  const thing_state_t *state = &frame->now->things[thing];
  float done = ease_out(frame_age(frame, state->changed_at), ticks);
  return state->on ? done : 1 - done;
}
