// Where the player is looking from. It moves by ticks, and no rule can see it.
#pragma once

#include "draw/paint/point.h"
#include "sim/state.h"

enum { SCREEN_WIDTH = 32 * CELL, SCREEN_HEIGHT = 18 * CELL, UPRIGHT_WIDTH = 20 * CELL };

typedef struct {
  point_t centre;
  float zoom; // 1 shows at least one screen, or 20 cells of its width if that is upright
  float sway; // the player's x, well smoothed, which the backdrop leans away from
} viewpoint_t;

typedef struct {
  viewpoint_t before, now;
  point_t velocity;
  point_t anchor; // follows the player, but not within the dead zone
  int since_teleport, last_flight;
  int left_by; // the portal that the player last came out of
  uint8_t warps;
} camera_t;

// What the camera is told by the person playing.
typedef struct {
  point_t screen;      // in its own pixels
  bool overview;       // show the whole room
  bool aiming;         // the pointer is moving
  float lean;          // from -1 to 1: how far to the right a stick or a drag is aiming
  bool reduced_motion; // keep up with a fast player, but never swing ahead
  int player;          // whom to follow
} camera_input_t;

// On an upright screen the whole width of a room would be a sliver, so a part of it is shown.
// These two are macros so that tools/bridge-types.c can hand the page the very same formula.
#define IS_UPRIGHT(width, height) ((height) > 0.9 * (width))
#define CAMERA_SCALE(width, height)                                                                \
  lesser((width) / (IS_UPRIGHT(width, height) ? UPRIGHT_WIDTH : SCREEN_WIDTH),                     \
         (height) / SCREEN_HEIGHT)

static inline bool camera_is_upright(point_t screen) { return IS_UPRIGHT(screen.x, screen.y); }

// Screen pixels to a room pixel, at zoom 1.
static inline float camera_scale(point_t screen) { return CAMERA_SCALE(screen.x, screen.y); }

void camera_start(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input);
void camera_step(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input);

// Too nearly so for the picture to show otherwise.
bool camera_is_at_rest(const camera_t *camera);

// From the room to the screen, shifted by whole pixels so that edges do not shimmer.
transform_t camera_transform(const camera_t *camera, float blend, point_t screen);

static inline point_t camera_unproject(const transform_t *transform, point_t on_screen) {
  return point_scale(point_sub(on_screen, transform->shift), 1 / transform->a);
}

// The part of the room that is on the screen.
static inline area_t camera_visible(const transform_t *transform, point_t screen) {
  point_t corner = camera_unproject(transform, (point_t){0});
  point_t far = camera_unproject(transform, screen);
  return (area_t){corner.x, corner.y, far.x, far.y};
}
