// Pixels in memory: rows of premultiplied RGBA, with no gaps between them.
#pragma once

#include "draw/paint/atlas.h"

enum { SHEET_LONGEST_SIDE = 4096 };

typedef struct {
  ink_t *pixels; // with a few to spare at the end, since they are handled four at a time
  int width, height;
} bitmap_t;

// Without pixels if there is no memory for them. They are not cleared.
bitmap_t bitmap_make(int width, int height);
void bitmap_free(bitmap_t *bitmap);

static inline ink_t *bitmap_row(const bitmap_t *bitmap, int y) {
  return bitmap->pixels + (ptrdiff_t)y * bitmap->width;
}

// Reads this part in order, so that it is in the processor's cache for a walk that is not in order.
void bitmap_warm(const bitmap_t *bitmap, rect_t part);

void bitmap_premultiply(const bitmap_t *bitmap);
