// What passes between the archive and its scouts. Each of these is followed in its parcel by the
// lists that it counts, in order.
#pragma once

#include "base/random.h"
#include "replay/solution.h"
#include "solve/parcel.h"

// A move that names its thing by number, since a pointer means nothing to another worker.
typedef struct {
  move_t move;
  int thing;
} sent_move_t;

static inline sent_move_t move_to_send(const stage_t *stage, move_t move) {
  return (sent_move_t){move, stage_find_thing(stage, move.thing)};
}

static inline move_t move_received(const stage_t *stage, sent_move_t sent) {
  sent.move.thing = sent.thing == NONE ? "" : stage->things[sent.thing].id;
  return sent.move;
}

// A move of a way that is known, or nearly, and where the player stood before it.
typedef struct {
  sent_move_t sent;
  vec_t foot;
  int is_standing;
} known_step_t;

// What a scout has not yet been told, and its work for this round.
typedef struct {
  int is_afresh;    // it is to forget what it has been told
  int shadow_count; // copies of the player that make the same moves in unsteady hands
  int step_count, news_count, trip_count;
} briefing_t;

// A state to try a few moves from. Its shadows may be behind it by some moves, which come first;
// then come the state, and the shadows.
typedef struct {
  random_t seed;
  int waypoints, depth;
  int move_count, shadows_size;
} trip_t;

// A state that has a new feature: the moves to it from the last that had shadows, its features, the
// state, and its shadows if they have followed it. One with no moves ends the trip.
typedef struct {
  int move_count, feature_count, room_size, shadows_size;
  int waypoints, distance, gains, time_left;
  int arrives;
  int is_unsound; // of the last: shadows could not come to where the trip began
} find_t;
