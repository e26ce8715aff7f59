// Turns frames at any rate into ticks at 60 a second, and device events into one input a tick.
#pragma once

#include "base/geometry.h"
#include "sim/input.h"

typedef struct {
  double owed; // the part of a tick that has passed since the last one; drawing blends by it
} pace_t;

// How many ticks to run for a frame that took this long. A stall is dropped, not caught up.
int pace_advance(pace_t *pace, double milliseconds);

enum { LATCH_QUEUE_SIZE = 16 };

// Keeps each press until a tick has taken it, however short it was.
typedef struct {
  int move, tapped_move;
  int held;     // buttons down now
  int reported; // held buttons in the last tick's input
  input_t presses[LATCH_QUEUE_SIZE];
  int press_count;
} latch_t;

void latch_steer(latch_t *latch, int move);
void latch_press(latch_t *latch, input_button_t button, vec_t aim);
void latch_release(latch_t *latch, input_button_t button);
input_t latch_take(latch_t *latch);
