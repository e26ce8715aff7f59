// Fills one row of pixels, or one rectangle. Up to three pixels past a row's end are read and
// written back.
#pragma once

#include "draw/output/bitmap.h"

#define PLACE_ONE 65536.0F

// A place in a sheet, and how far it moves from one pixel to the next: in texels, with 16 bits of
// fraction, from the middle of the first texel.
typedef struct {
  int x, y, step_x, step_y;
} walk_t;

void span_fill(ink_t *row, int count, ink_t premultiplied);

// Premultiplied RGBA with 16 bits of fraction, and how it changes from one pixel to the next.
void span_shade(ink_t *row, int count, const int colour[4], const int step[4]);

void span_sample(ink_t *row, int count, const bitmap_t *sheet, walk_t walk, ink_t tint);

// A whole rectangle of the screen, pixel for pixel.
void spans_copy(const bitmap_t *screen, rect_t box, const bitmap_t *source, vec_t from, ink_t tint);

// A whole rectangle of the screen. Here `step_y` is from one row to the next.
void spans_stretch(const bitmap_t *screen, rect_t box, const bitmap_t *sheet, walk_t walk,
                   ink_t tint);
