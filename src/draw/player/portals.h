// The portals, the shots that make them, and for the local player the aim line and the marks for
// their portals that are off screen.
#pragma once

#include "draw/paint/frame.h"

void draw_portals(const frame_t *frame);
void draw_shots(const frame_t *frame);
void draw_aim(const frame_t *frame, point_t target);
void draw_portal_marks(const frame_t *frame);
