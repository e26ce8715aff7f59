// The terrain: one dark mass with an outline, and its paper, mesh, spikes and pits.
#pragma once

#include "draw/paint/frame.h"

// All of it that never moves. Its ornament keeps clear of `signs`.
void draw_ground(const frame_t *frame, const buckets_t *signs);

void draw_pools(const frame_t *frame);
