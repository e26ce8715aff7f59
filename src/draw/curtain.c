#include "draw/curtain.h"

#include "draw/paint/camera.h"

#define PITCH 56.0F
#define SWELL 1.7F
#define LAG 0.55F // of its right side, behind its left
#define FULL_DOT 1.03F
#define LARGEST_DOT 1.15F
#define DOT_ART_SIZE 32.0F

static float pitch_on(point_t screen) { return PITCH * camera_scale(screen); }

// How much smaller each column's dots are than the last's.
static float slope_on(point_t screen) { return LAG * pitch_on(screen) / screen.x; }

static float solid_columns(float cover, point_t screen) {
  return floorf(greater((cover * SWELL - FULL_DOT) / slope_on(screen), 0));
}

float curtain_solid_width(const frame_t *frame, float cover, point_t screen) {
  bool has_dots = !frame->reduced_flashes && !frame->reduced_motion;
  return has_dots ? floorf(lesser(solid_columns(cover, screen) * pitch_on(screen), screen.x)) : 0;
}

void draw_curtain(const frame_t *frame, float cover, point_t screen) {
  // With flashes reduced it is a cut, since covering and uncovering the room is a flash.
  if (frame->reduced_flashes || cover <= 0) {
    return;
  }
  if (frame->reduced_motion) {
    frame_fill(frame, frame->visible, ink_faded(frame->inks->mass, lesser(cover, 1)));
    return;
  }
  float pitch = pitch_on(screen);
  float solid = solid_columns(cover, screen);
  frame->painter->state = (draw_state_t){{pitch, 0, 0, pitch}, {0, 0, screen.x, screen.y}};
  paint_area(frame->painter, (area_t){0, 0, solid, screen.y / pitch + 1}, frame->inks->mass);
  for (int row = 0; (float)(row - 1) * pitch / 2 < screen.y; row++) {
    for (int column = (int)solid; (float)(column - 1) * pitch < screen.x; column++) {
      point_t at = {(float)column + (float)(row & 1) / 2, (float)row / 2};
      float size = clamp(cover * SWELL - slope_on(screen) * at.x, 0, LARGEST_DOT);
      paint_turned(frame->painter, SPRITE(frame, dot), at, 0, size / DOT_ART_SIZE,
                   frame->inks->mass);
    }
  }
}
