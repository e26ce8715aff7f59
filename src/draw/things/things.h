// Draws a stage's things. Each row of stage/kind_list.h has its ID_LOOK in some file of draw/.
#pragma once

#include "draw/paint/frame.h"
#include "draw/paint/pocket.h"

// From the back. scene_draw shows what comes between them.
typedef enum {
  LAYER_BEAMS,
  LAYER_ROPES,
  LAYER_FIXTURES, // for what is not a body, and only while its box is near the view
  LAYER_BOSSES,
  LAYER_HOMES, // where bodies come from
  LAYER_BODIES,
  LAYER_CARRIED, // in front of the players
  LAYER_MARKS,   // at the edge of the view, for what is beyond it
  THING_LAYERS,
} thing_layer_t;

typedef void draw_thing_t(const frame_t *frame, int thing);

typedef struct {
  draw_thing_t *layers[THING_LAYERS]; // NULL where it has nothing
} kind_look_t;

#define KIND(id, ...) extern const kind_look_t id##_LOOK;
#include "stage/kind_list.h"

void draw_things(const frame_t *frame, thing_layer_t layer);

// The cubes alone, as a ghost shows them.
void draw_cubes(const frame_t *frame);

// What belongs to no one thing.
void draw_paint(const frame_t *frame);
void draw_spans(const frame_t *frame);
void draw_projectiles(const frame_t *frame);

// What any enemy has round its own `figure`, which is given its thing_state_t.
void draw_enemy(const frame_t *frame, int enemy, draw_at_t *figure);

// A symbol in a case, which lights up while the thing is on.
void draw_signal_case(const frame_t *frame, int thing, const sprite_t *symbol, point_t at);

// Bright when `share` is 1, and dim, but still plainly a wire, when it is 0.
static inline ink_t signal_ink(const frame_t *frame, float share) {
  return ink_mix(frame->inks->grain, frame->inks->signal, mix(0.55F, 1, share));
}

// Crop marks round something that the grab key would act on.
static inline void draw_reach(const frame_t *frame, point_t at) {
  paint_turned(frame->painter, SPRITE(frame, reach), at, 0, 1 + 0.05F * sinf(frame->time / 6),
               UNTINTED);
}
