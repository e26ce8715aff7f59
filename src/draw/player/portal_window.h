// The window behind a portal, which shows what is in front of its twin. It passes through the paper
// at the portal's own width, and opens out behind it as far as the wall allows.
#pragma once

#include "draw/paint/frame.h"

enum { MOST_OUTLINE_POINTS = 10 };

typedef struct {
  transform_t pose;                     // its mouth along x, and the wall towards positive y
  point_t size;                         // half of its width, and its depth
  point_t outline[MOST_OUTLINE_POINTS]; // of its right half, from the mouth inwards
  int point_count;
} portal_window_t;

// False if the portal is closed or out of sight.
bool portal_window_find(const frame_t *frame, int which, portal_window_t *window);

// Draws a part of the room: the frame's `visible`.
typedef void draw_place_t(const frame_t *frame, const void *subject);

void draw_portal_windows(const frame_t *frame, draw_place_t *draw, const void *subject);

// Its edge of paper and ink. The painter must be in the window's pose.
void draw_portal_frame(const frame_t *frame, const portal_window_t *window, ink_t ink);
