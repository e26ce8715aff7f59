// Draws batches into pixels in memory, as WebGL would, for machines that have no GPU. It draws
// only the parts of a frame that differ from the last.
#pragma once

#include "draw/output/changes.h"
#include "draw/output/stamps.h"
#include "draw/paint/batch.h"

typedef struct {
  bitmap_t screen;
  bitmap_t sheets[SHEET_COUNT]; // none wider than SHEET_LONGEST_SIDE
  stamps_t stamps;
  changes_t changes;
} raster_t;

// The screen has no pixels if there is no memory for them.
void raster_resize(raster_t *raster, vec_t size);

// Sprites whose sheet has no pixels are left out.
void raster_draw(raster_t *raster, const batch_t *batch);

// Before a sheet is filled or replaced, too.
void raster_drop_sheet(raster_t *raster, int sheet);
