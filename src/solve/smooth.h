// Makes a way that a search stumbled on fit to show: no move that it can do without, each of the
// rest as plain as it can be, and as sure in unsteady hands as small changes can make it.
#pragma once

#include "solve/hands.h"

typedef enum {
  SMOOTH_ROUGHLY,  // the likeliest cuts
  SMOOTH_STEADILY, // nudges and pauses, for the hands that fail
  SMOOTH_FINELY,   // every cut, and plainer moves
} smoothing_t;

// Rewrites `moves` so that no fewer of that many unsteady hands arrive, and gives how many are
// left. It stops early if the course runs out of time.
int smooth_moves(course_t *course, move_t *moves, int count, smoothing_t how, int hand_count,
                 random_t seed);
