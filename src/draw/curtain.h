// What covers a room as it is left, and uncovers the next: a halftone screen whose dots swell until
// they run together. `cover` is 1 when it hides all, and 0 or less when it is gone.
#pragma once

#include "draw/paint/frame.h"

// It hides all that is to the left of this, in pixels of the screen.
float curtain_solid_width(const frame_t *frame, float cover, point_t screen);

void draw_curtain(const frame_t *frame, float cover, point_t screen);
