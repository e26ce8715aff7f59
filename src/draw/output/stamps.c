#include "draw/output/stamps.h"

#include "draw/output/spans.h"

#include <stdlib.h>
#include <string.h>

// In screens: all stamps together, and the largest.
enum { BUDGET = 2, LARGEST = 1 };

#define SAME_SIZE 0.01F

static int pixels_in(const bitmap_t *bitmap) { return bitmap->width * bitmap->height; }

static void discard(stamp_t *stamp) {
  bitmap_free(&stamp->bitmap);
  free(stamp->has_row);
  *stamp = (stamp_t){0};
}

void stamps_forget(stamps_t *stamps, const bitmap_t *sheet) {
  for (int i = 0; i < MOST_STAMPS; i++) {
    if (stamps->all[i].sheet == sheet) {
      discard(&stamps->all[i]);
    }
  }
}

static bool is_stamp_of(const stamp_t *stamp, const bitmap_t *sheet, point_t size) {
  return stamp->sheet == sheet && fabsf(stamp->size.x - size.x) < SAME_SIZE &&
         fabsf(stamp->size.y - size.y) < SAME_SIZE;
}

// A free stamp, with `pixels` to spare for it. Only those that have gone out of view make way.
static stamp_t *make_room(stamps_t *stamps, int pixels, int budget) {
  for (;;) {
    stamp_t *vacant = NULL;
    stamp_t *oldest = NULL;
    int wanted = pixels;
    for (stamp_t *stamp = stamps->all; stamp < stamps->all + MOST_STAMPS; stamp++) {
      wanted += pixels_in(&stamp->bitmap);
      if (!stamp->sheet) {
        vacant = stamp;
      } else if (stamp->used_at + 1 < (oldest ? oldest->used_at + 1 : stamps->frame)) {
        oldest = stamp;
      }
    }
    if (vacant && wanted <= budget) {
      return vacant;
    }
    if (!oldest) {
      return NULL;
    }
    discard(oldest);
  }
}

static stamp_t *find(stamps_t *stamps, const bitmap_t *screen, const bitmap_t *sheet,
                     point_t size) {
  if (stamps->latest && is_stamp_of(stamps->latest, sheet, size)) {
    return stamps->latest;
  }
  for (int i = 0; i < MOST_STAMPS; i++) {
    if (is_stamp_of(&stamps->all[i], sheet, size)) {
      return &stamps->all[i];
    }
  }
  point_t sides = {ceilf(fabsf(size.x)), ceilf(fabsf(size.y))};
  if (lesser(sides.x, sides.y) < 2 || sides.x * sides.y > (float)(LARGEST * pixels_in(screen))) {
    return NULL;
  }
  vec_t whole = point_floor(sides);
  stamp_t *stamp = make_room(stamps, whole.x * whole.y, BUDGET * pixels_in(screen));
  if (stamp) {
    *stamp = (stamp_t){sheet, size, bitmap_make(whole.x, whole.y), calloc(whole.y, sizeof(bool)),
                       ++stamps->made};
  }
  if (stamp && (!stamp->bitmap.pixels || !stamp->has_row)) {
    discard(stamp);
    return NULL;
  }
  return stamp;
}

// Where the middle of this pixel of a stamp is in its sheet.
static int place_of(int pixel, float size, int texels) {
  float share = ((float)pixel + 0.5F) / size + (size < 0 ? 1.0F : 0.0F);
  return (int)((share * (float)texels - 0.5F) * PLACE_ONE);
}

static void make_rows(stamp_t *stamp, int first, int end) {
  const bitmap_t *sheet = stamp->sheet;
  const bitmap_t *bitmap = &stamp->bitmap;
  for (int row = first; row < end; row++) {
    int start = row;
    for (; row < end && !stamp->has_row[row]; row++) {
      stamp->has_row[row] = true;
    }
    if (row > start) {
      memset(bitmap_row(bitmap, start), 0, sizeof(ink_t) * (size_t)((row - start) * bitmap->width));
      walk_t walk = {place_of(0, stamp->size.x, sheet->width),
                     place_of(start, stamp->size.y, sheet->height),
                     (int)((float)sheet->width / stamp->size.x * PLACE_ONE),
                     (int)((float)sheet->height / stamp->size.y * PLACE_ONE)};
      spans_stretch(bitmap, (rect_t){0, start, bitmap->width, row - start}, sheet, walk, UNTINTED);
    }
  }
}

placed_stamp_t stamps_place(stamps_t *stamps, const bitmap_t *screen, const bitmap_t *sheet,
                            area_t spread) {
  stamp_t *stamp = stamps->latest = find(
      stamps, screen, sheet, (point_t){spread.right - spread.left, spread.bottom - spread.top});
  if (!stamp) {
    return (placed_stamp_t){0};
  }
  stamp->used_at = stamps->frame;
  return (placed_stamp_t){stamp, point_floor((point_t){lesser(spread.left, spread.right) + 0.5F,
                                                       lesser(spread.top, spread.bottom) + 0.5F})};
}

void stamps_draw(const bitmap_t *screen, rect_t box, placed_stamp_t placed, ink_t tint) {
  const bitmap_t *bitmap = &placed.stamp->bitmap;
  box = rect_intersection(
      box, (rect_t){placed.corner.x, placed.corner.y, bitmap->width, bitmap->height});
  if (box.w > 0 && box.h > 0) {
    vec_t from = {box.x - placed.corner.x, box.y - placed.corner.y};
    make_rows(placed.stamp, from.y, from.y + box.h);
    spans_copy(screen, box, bitmap, from, tint);
  }
}
