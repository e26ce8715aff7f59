// Draws batches into pixels in memory, as WebGL would, for machines that have no GPU.
#pragma once

#include "draw/output/stamps.h"
#include "draw/paint/batch.h"

typedef struct {
  bitmap_t screen;
  bitmap_t sheets[SHEET_COUNT]; // none wider than SHEET_LONGEST_SIDE
  stamps_t stamps;
} raster_t;

// Sprites whose sheet has no pixels are left out.
void raster_draw(raster_t *raster, const batch_t *batch);

// Before a sheet is filled or replaced, too.
void raster_drop_sheet(raster_t *raster, int sheet);
