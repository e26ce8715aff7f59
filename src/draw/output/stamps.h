// Sheets kept at the size at which they are drawn, so that scenery is copied and not scaled again
// for each frame. A stamp lands on whole pixels, up to half a pixel from its exact place.
#pragma once

#include "draw/output/bitmap.h"

enum { MOST_STAMPS = 64 };

typedef struct {
  const bitmap_t *sheet; // NULL if this one is free
  point_t size;          // of the whole sheet on the screen, less than 0 if it is flipped
  bitmap_t bitmap;
  bool *has_row; // each is made when it is first shown
  unsigned serial, used_at;
} stamp_t;

typedef struct {
  stamp_t all[MOST_STAMPS];
  stamp_t *latest;
  unsigned made, frame;
} stamps_t;

typedef struct {
  stamp_t *stamp; // NULL if there is no room for it
  vec_t corner;
} placed_stamp_t;

// For a sheet that lies over `spread`. It stays good for the rest of the frame.
placed_stamp_t stamps_place(stamps_t *stamps, const bitmap_t *screen, const bitmap_t *sheet,
                            area_t spread);

void stamps_draw(const bitmap_t *screen, rect_t box, placed_stamp_t placed, ink_t tint);

void stamps_forget(stamps_t *stamps, const bitmap_t *sheet);
