// One quad to pixels, as WebGL would draw it.
#pragma once

#include "draw/output/bitmap.h"
#include "draw/paint/batch.h"

// The box round the pixels that it covers.
rect_t quad_pixels(const bitmap_t *screen, const quad_t *quad);

// Draws the part that is in `box`, which is within those pixels. A flat shape has no sheet.
void quad_draw(const bitmap_t *screen, rect_t box, const quad_t *quad, const bitmap_t *sheet);
