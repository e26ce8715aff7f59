// Where the player is looking from. It moves by ticks, and no rule can see it.
#pragma once

#include "draw/paint/framing.h"
#include "sim/state.h"

typedef struct {
  point_t centre;
  float zoom; // 1 shows at least one screen, or 20 cells of its width if that is upright
  float sway; // the player's x, well smoothed, which the backdrop leans away from
} viewpoint_t;

// What lies along one edge of the screen. It is remembered for a while after it has gone, so that
// the room does not swell and shrink between two lines of talk.
typedef struct {
  float depth;
  int ticks_left;
} cover_t;

typedef struct {
  viewpoint_t before, now;
  point_t velocity;
  point_t anchor; // follows the player, but not within the dead zone
  rect_t extent;  // of the puzzle
  cover_t covers[DIR_COUNT];
  point_t screen; // that they were measured on
  int since_teleport, last_flight;
  int left_by; // the portal that the player last came out of
  uint8_t warps;
  int introduction; // the least ticks for which a new room is still to be shown whole
  bool has_begun;   // the player has moved or shot, in this room
  bool shows_whole; // because the player asked, or as an introduction
} camera_t;

// What the camera is told by the person playing.
typedef struct {
  point_t screen;           // in its own pixels
  bool overview;            // show the whole room
  bool aiming;              // the pointer is moving
  float lean;               // from -1 to 1: how far to the right a stick or a drag is aiming
  bool reduced_motion;      // keep up with a fast player, but never swing ahead
  int player;               // whom to follow
  bool introduces;          // start with the whole room, since the player has not seen it
  float covered[DIR_COUNT]; // how deep the page's controls and text lie along each edge
  float css_pixel;          // in the screen's own; 0 is taken as 1
} camera_input_t;

void camera_start(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input);
void camera_step(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input);

// The room is now at another moment. The view glides there only if it has the player already.
void camera_cut(camera_t *camera, const stage_t *stage, const room_t *room, camera_input_t input);

// Before each frame. The page prints a tick's text after that tick, and it must not cover the
// player until the next.
void camera_make_way(camera_t *camera, const stage_t *stage, const room_t *room,
                     camera_input_t input);

// Whether the player is still taking in a new room. The view may stay whole for a little longer.
static inline bool camera_is_introducing(const camera_t *camera) {
  return camera->introduction > 1 || (camera->introduction && !camera->has_begun);
}

// Too nearly so for the picture to show otherwise.
bool camera_is_at_rest(const camera_t *camera);

// The part of the screen that nothing covers.
area_t camera_clear_area(const camera_t *camera, point_t screen);

// From the room to the screen, shifted by whole pixels so that edges do not shimmer.
transform_t camera_transform(const camera_t *camera, float blend, point_t screen);

static inline point_t camera_unproject(const transform_t *transform, point_t on_screen) {
  return point_scale(point_sub(on_screen, transform->shift), 1 / transform->a);
}

static inline area_t camera_unproject_area(const transform_t *transform, area_t on_screen) {
  point_t corner = camera_unproject(transform, (point_t){on_screen.left, on_screen.top});
  point_t far = camera_unproject(transform, (point_t){on_screen.right, on_screen.bottom});
  return (area_t){corner.x, corner.y, far.x, far.y};
}

// The part of the room that is on the screen.
static inline area_t camera_visible(const transform_t *transform, point_t screen) {
  return camera_unproject_area(transform, (area_t){0, 0, screen.x, screen.y});
}
