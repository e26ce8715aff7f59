#include "base/buckets.h"

// Steps each touched bucket's mark, and files the box at the mark if there is somewhere to file it.
static void mark_buckets(const buckets_t *buckets, bucket_entry_t entry, int *marks, int step,
                         bucket_entry_t *entries) {
  if (entry.box.w <= 0 || entry.box.h <= 0) {
    return;
  }
  rect_t range = buckets_under(buckets, entry.box);
  for (int row = range.y; row < rect_bottom(range); row++) {
    for (int column = range.x; column < rect_right(range); column++) {
      int *mark = &marks[row * buckets->columns + column];
      *mark += step;
      if (entries) {
        entries[*mark] = entry;
      }
    }
  }
}

static bucket_entry_t entry_of(const rect_t *first_box, size_t stride, int item) {
  const void *box = (const char *)first_box + stride * (size_t)item;
  return (bucket_entry_t){*(const rect_t *)box, item};
}

buckets_t buckets_build(arena_t *arena, rect_t bounds, const rect_t *first_box, size_t stride,
                        int count) {
  buckets_t buckets = {.columns = (bounds.w >> BUCKET_BITS) + 1,
                       .rows = (bounds.h >> BUCKET_BITS) + 1};
  int bucket_count = buckets.columns * buckets.rows;
  int *marks = ARENA_ARRAY(arena, int, bucket_count + 1);
  for (int item = 0; item < count; item++) {
    mark_buckets(&buckets, entry_of(first_box, stride, item), marks, 1, NULL);
  }
  for (int i = 1; i <= bucket_count; i++) {
    marks[i] += marks[i - 1];
  }
  // Each mark is now its bucket's end; filling backwards walks it to the start.
  bucket_entry_t *entries = ARENA_ARRAY(arena, bucket_entry_t, marks[bucket_count]);
  for (int item = count - 1; item >= 0; item--) {
    mark_buckets(&buckets, entry_of(first_box, stride, item), marks, -1, entries);
  }

  buckets.starts = marks;
  buckets.entries = entries;
  return buckets;
}
