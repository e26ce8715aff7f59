// What stops things that are not bodies on the move: a reach, a portal's slide, a splash of gel.
#pragma once

#include "sim/state.h"

// Besides solid things, which always count. The terrain is left to the caller.
typedef enum { FIZZLERS_BAR = 1 << 0, BRIDGES_BAR = 1 << 1 } bars_t;

// A stretch along x or y, from `low` up to `high`.
typedef struct {
  int low, high;
} span_t;

static inline span_t span_shared(span_t a, span_t b) {
  return (span_t){int_max(a.low, b.low), int_min(a.high, b.high)};
}

// The part of `lane`, measured `along` it, that lies between the barriers on either side of `from`.
span_t barrier_free_span(const stage_t *stage, const room_t *room, rect_t lane, dir_t along,
                         int from, int bars);

// How much of `distance` a box can go before it would touch a fizzler that is on.
int barrier_short_of_fizzlers(const stage_t *stage, const room_t *room, rect_t box, dir_t dir,
                              int distance);

// A fizzler that is on and in `box`, or NONE.
int barrier_fizzler_in(const stage_t *stage, const room_t *room, rect_t box);
