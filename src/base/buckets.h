// A spatial index over boxes that never change, so that a query costs what is nearby.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

enum { BUCKET_BITS = 8 }; // 256 px a side

typedef struct {
  rect_t box;
  int item;
} bucket_entry_t;

typedef struct {
  int columns, rows;

  const int *starts; // each bucket's first entry, and one past the last bucket's
  const bucket_entry_t *entries;
} buckets_t;

// Indexes `count` structs that lie `stride` bytes apart, by their boxes. Empty boxes are left out.
buckets_t buckets_build(arena_t *arena, rect_t bounds, const rect_t *first_box, size_t stride,
                        int count);

// The buckets that `area` touches. What lies outside the bounds goes with the nearest bucket.
static inline rect_t buckets_under(const buckets_t *buckets, rect_t area) {
  int left = int_clamp(area.x >> BUCKET_BITS, 0, buckets->columns - 1);
  int top = int_clamp(area.y >> BUCKET_BITS, 0, buckets->rows - 1);
  int right = int_clamp((rect_right(area) - 1) >> BUCKET_BITS, left, buckets->columns - 1);
  int bottom = int_clamp((rect_bottom(area) - 1) >> BUCKET_BITS, top, buckets->rows - 1);
  return (rect_t){left, top, right - left + 1, bottom - top + 1};
}

typedef struct {
  int item;
  const buckets_t *buckets;
  rect_t area, range;
  int column, row, next, end;
} bucket_cursor_t;

static inline bucket_cursor_t buckets_find(const buckets_t *buckets, rect_t area) {
  rect_t range = buckets_under(buckets, area);
  return (bucket_cursor_t){
      .buckets = buckets, .area = area, .range = range, .column = range.x - 1, .row = range.y};
}

static inline bool buckets_next(bucket_cursor_t *at) {
  for (;;) {
    while (at->next < at->end) {
      const bucket_entry_t *entry = &at->buckets->entries[at->next++];
      // A box that spans buckets is reported by the first one that the query shares with it.
      if (rect_overlaps(entry->box, at->area) &&
          (at->column == at->range.x || entry->box.x >> BUCKET_BITS >= at->column) &&
          (at->row == at->range.y || entry->box.y >> BUCKET_BITS >= at->row)) {
        at->item = entry->item;
        return true;
      }
    }
    if (++at->column == rect_right(at->range)) {
      at->column = at->range.x;
      if (++at->row == rect_bottom(at->range)) {
        return false;
      }
    }
    const int *start = &at->buckets->starts[at->row * at->buckets->columns + at->column];
    at->next = start[0];
    at->end = start[1];
  }
}

static inline bool buckets_any(const buckets_t *buckets, rect_t area) {
  bucket_cursor_t cursor = buckets_find(buckets, area);
  return buckets_next(&cursor);
}

// Visits each item whose box overlaps `area` once, as `cursor.item`.
#define BUCKETS_EACH(cursor, buckets, area)                                                        \
  for (bucket_cursor_t cursor = buckets_find(buckets, area); buckets_next(&(cursor));)
