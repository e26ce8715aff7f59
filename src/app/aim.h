// Where the next shot goes, whichever device is aiming it.
#pragma once

#include "draw/paint/camera.h"
#include "session/session.h"

typedef enum {
  AIM_AHEAD,   // nothing is aiming
  AIM_MOUSE,   // at a point on the screen
  AIM_FINGER,  // the same, with the snap
  AIM_HEADING, // along a stick or a drag, with the snap
  AIM_SIGHT,   // at a point in the room, which keys move
} aim_mode_t;

typedef struct {
  aim_mode_t mode;
  point_t at;        // the point or the heading
  double steered_ms; // how long the sight has been moving without a stop
  int serial;        // of the stay in a room that the sight is in
} aimer_t;

// A point in the room. `view` is the frame that the player is looking at.
vec_t aim_target(const aimer_t *aimer, const session_t *session, const transform_t *view);

// Takes the aim over with the sight if it has not got it, and moves that one small step.
void aim_nudge_sight(aimer_t *aimer, const session_t *session, dir_t dir);

// Moves the sight for a frame, faster the longer that `way` is held, and keeps it in `visible`.
void aim_steer_sight(aimer_t *aimer, const session_t *session, point_t way, double milliseconds,
                     area_t visible);

// Puts the sight on the middle of the next stretch of paper in `visible` that a shot could reach,
// going clockwise.
void aim_at_next_paper(aimer_t *aimer, const session_t *session, area_t visible);
