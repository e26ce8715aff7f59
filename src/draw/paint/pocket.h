// Drawing something that is partly through a portal: once at each end, cut at each surface.
#pragma once

#include "draw/paint/frame.h"

// Clips drawing to what is in front of a portal, and returns the draw state as it was.
draw_state_t pocket_clip(const frame_t *frame, const portal_t *portal);

// The teleport from one portal to the other, with what is behind the first drawn at `scale`.
transform_t pocket_passage(const portal_t *from, const portal_t *to, float scale);

typedef void draw_at_t(const frame_t *frame, point_t centre, const void *subject);

// Calls `draw` for a body of this size, and again for its twin if it has sunk into a portal.
void pocket_draw_body(const frame_t *frame, point_t centre, rect_t box, draw_at_t *draw,
                      const void *subject);
