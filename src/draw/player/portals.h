// The portals, the shots that make them, and for the local player the aim line and the marks for
// their portals that are off screen.
#pragma once

#include "draw/paint/frame.h"

// Sets up `portal_view`, and the draw state, to draw what is in front of its twin into the
// pocket of portal `which`. False if there is nothing to see. The caller restores the draw state.
bool portal_begin_view(const frame_t *frame, int which, frame_t *portal_view);

void draw_portals(const frame_t *frame);
void draw_shots(const frame_t *frame);
void draw_aim(const frame_t *frame, point_t target);
void draw_portal_marks(const frame_t *frame);
