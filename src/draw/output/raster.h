// Draws batches into pixels in memory, as WebGL would, for machines that have no GPU.
#pragma once

#include "draw/output/bitmap.h"
#include "draw/paint/batch.h"

// Sprites whose sheet has no pixels are left out. No sheet may be wider than SHEET_LONGEST_SIDE.
void raster_draw(const bitmap_t *screen, const batch_t *batch, const bitmap_t sheets[SHEET_COUNT]);
