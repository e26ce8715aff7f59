// What every layer is handed to draw one frame.
#pragma once

#include "draw/paint/art.h"
#include "draw/paint/painter.h"
#include "draw/room_view.h"

typedef struct {
  painter_t *painter;
  const art_t *art;
  const palette_t *inks;
  const stage_t *stage;
  const room_t *before, *now;
  float blend;      // from `before` to `now`
  float time;       // in ticks, blended
  rect_t visible;   // the part of the room to draw
  area_t clear;     // the part of it that the page does not cover
  float pixel_size; // in room pixels, of what keeps its size on the screen at any zoom
  point_t parallax; // how far the eye is from the room's middle
  bool detailed;    // false where things are too small for ornament to show
  bool is_on_mass;  // the screen was filled with the mass, and drawn on only in its openings
  bool reduced_motion, reduced_flashes, high_contrast;
  float idle_time; // `time`, for movement that is only ornament. It stands still in reduced motion.
  int local_player;
  const room_view_t *view; // that all this is made from
} frame_t;

#define SPRITE(frame, name) ((frame)->art->sprites[SPRITE_##name])
#define NTH_SPRITE(frame, name, n) ((frame)->art->sprites[SPRITE_##name##_0 + (n)])

static inline const player_t *frame_local_player(const frame_t *frame) {
  return &frame->now->players[frame->local_player];
}

static inline float frame_age(const frame_t *frame, int since) {
  return frame->time - (float)since + 1;
}

// How far below its box to draw a body. On a slope the box rests on one corner, with its middle
// in the air.
float frame_sink(const stage_t *stage, const room_t *room, rect_t box);

// Fills the part of `box` that is in view.
void frame_fill(const frame_t *frame, rect_t box, ink_t ink);

// Crop marks at the corners of `box`, `size` times as large as their art.
void frame_crop_marks(const frame_t *frame, rect_t box, float size, ink_t tint);

// A dotted line that shows on any backdrop. The first dot is `skip` pixels along it.
void frame_dotted(const frame_t *frame, point_t from, point_t to, float skip, float gap, float size,
                  ink_t tint);

// Repeats a sprite, one cell wide and facing up, along the side of `box` that faces `facing`.
void frame_tile(const frame_t *frame, rect_t box, dir_t facing, const sprite_t *sprite, ink_t tint);

static inline bool frame_shows(const frame_t *frame, vec_t place) {
  return area_holds(frame->clear, area_of((rect_t){place.x, place.y}));
}

// Points from the edge of the clear part, `margin` inside it, towards a place beyond it. Returns
// where to draw what is there.
point_t frame_point_out(const frame_t *frame, vec_t place, float margin, ink_t ink);

// A body's centre. Across a teleport it is traced back along its new velocity, never blended.
static inline point_t frame_centre(const frame_t *frame, const body_t *before, const body_t *now) {
  point_t centre = point_of(rect_centre(now->box));
  point_t from = before->warps == now->warps ? point_of(rect_centre(before->box))
                                             : point_sub(centre, point_of_fixed(now->velocity));
  from.y +=
      frame_sink(frame->stage, frame->now, before->warps == now->warps ? before->box : now->box);
  centre.y += frame_sink(frame->stage, frame->now, now->box);
  return point_mix(from, centre, frame->blend);
}

static inline point_t frame_thing_centre(const frame_t *frame, int thing) {
  return frame_centre(frame, &frame->before->things[thing].body, &frame->now->things[thing].body);
}

static inline point_t frame_player_centre(const frame_t *frame, int player) {
  return frame_centre(frame, &frame->before->players[player].body,
                      &frame->now->players[player].body);
}

// A share from 0 to 1 that goes round once in `ticks`.
static inline float frame_cycle(const frame_t *frame, float ticks, float offset) {
  float turns = frame->time / ticks + offset;
  return turns - floorf(turns);
}

// How far a thing has got towards on, from 0 to 1, if switching takes `ticks`.
static inline float frame_switched(const frame_t *frame, int thing, float ticks) {
  const thing_state_t *state = &frame->now->things[thing];
  float done = ease_out(frame_age(frame, state->changed_at), ticks);
  return state->on ? done : 1 - done;
}
