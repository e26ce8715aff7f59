// All that drawing is told: a room between two ticks, and how to show it. It changes none of this.
#pragma once

#include "replay/ghost.h"
#include "world/world.h"

typedef struct {
  int serial; // differs for each stay in a room, so that the picture knows to start afresh
  const stage_t *stage;
  const room_t *before, *now; // a tick apart, whichever way time flows
  const room_t *watched;      // what the camera follows: `now`, or the ghost's
  const events_t *events;     // of the last tick
  const ghost_t *ghost;
  flow_t flow;
  int hint_cut; // 0 for the player's own room. In a hint's, it differs each time that a step
                // starts.
  float curtain_before, curtain_now; // 1 covers the room, and 0 or less leaves it clear
  bool is_newest;                    // of the rooms that the player has found
  bool is_played;                    // so the aim is shown
  bool reduced_motion, reduced_flashes, high_contrast;
  int entrance; // that the player came in by, or NONE
  uint64_t
      later_exits; // a bit for each of the first things, if it needs an ability yet to be found
  const world_t *world; // which says what rooms are secret
  int local_player;     // whose camera, aim and marks these are
} room_view_t;

typedef enum { WAY_IN, WAY_SECRET, WAY_FOR_LATER, WAY_OUT } way_t;

static inline way_t room_view_way(const room_view_t *view, int exit) {
  const char *to = view->stage->things[exit].to_room;
  if (exit == view->entrance) {
    return WAY_IN;
  }
  if (to && view->world && names_have(view->world->hidden, to)) {
    return WAY_SECRET;
  }
  return exit < (int)(8 * sizeof view->later_exits) && view->later_exits >> exit & 1 ? WAY_FOR_LATER
                                                                                     : WAY_OUT;
}

// How far from `before` to `now` to draw, when this share of a tick has passed.
static inline float room_view_blend(const room_view_t *view, float passed) {
  if (view->flow == FLOW_STILL) {
    return 1;
  }
  return view->flow == FLOW_BACKWARD ? 1 - passed : passed;
}
