// Draws a stage's things. A kind that stays in its place has a row in things.c.
#pragma once

#include "draw/paint/frame.h"

// The layers, from the back.
void draw_wires(const frame_t *frame);
void draw_paint(const frame_t *frame);
void draw_beams(const frame_t *frame);
void draw_ropes(const frame_t *frame);
void draw_fixtures(const frame_t *frame);
void draw_boss(const frame_t *frame);
void draw_cubes(const frame_t *frame);
void draw_enemies(const frame_t *frame);
void draw_projectiles(const frame_t *frame);

typedef void draw_thing_t(const frame_t *frame, int thing);

draw_thing_t draw_exit, draw_checkpoint, draw_bench, draw_trigger, draw_pickup, draw_erratum,
    draw_lamp;
draw_thing_t draw_button, draw_switch, draw_timer, draw_gate;
draw_thing_t draw_door, draw_platform, draw_crusher, draw_crumbling, draw_cracked;
draw_thing_t draw_gel_dispenser, draw_fizzler, draw_launcher;
draw_thing_t draw_emitter, draw_receiver, draw_projector;

// Bright when `share` is 1, and dim, but still plainly a wire, when it is 0.
static inline ink_t signal_ink(const frame_t *frame, float share) {
  return ink_mix(frame->inks->grain, frame->inks->signal, mix(0.38F, 1, share));
}

// Crop marks round something that the grab key would act on.
static inline void draw_reach(const frame_t *frame, point_t at) {
  paint_turned(frame->painter, SPRITE(frame, reach), at, 0, 1 + 0.05F * sinf(frame->time / 6),
               frame->inks->ink);
}
