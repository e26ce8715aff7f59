#include "draw/output/bitmap.h"

#include "draw/output/pixels.h"

#include <stdlib.h>

bitmap_t bitmap_make(int width, int height) {
  ink_t *pixels = malloc(((size_t)width * (size_t)height + LANES) * sizeof *pixels);
  return pixels ? (bitmap_t){pixels, width, height} : (bitmap_t){0};
}

void bitmap_free(bitmap_t *bitmap) {
  free(bitmap->pixels);
  *bitmap = (bitmap_t){0};
}

void bitmap_warm(const bitmap_t *bitmap, rect_t part) {
  enum { CACHE_LINE = 64 / sizeof(ink_t) };
  part = rect_intersection(part, (rect_t){0, 0, bitmap->width, bitmap->height});
  for (int y = part.y; y < rect_bottom(part) && part.w > 0; y++) {
    const volatile ink_t *row = bitmap_row(bitmap, y) + part.x;
    for (int x = 0; x < part.w; x += CACHE_LINE) {
      (void)row[x].a;
    }
    (void)row[part.w - 1].a;
  }
}

void bitmap_premultiply(const bitmap_t *bitmap) {
  const ink_t *end = bitmap_row(bitmap, bitmap->height);
  v128_t alphas = wasm_u32x4_splat(0xFF000000);
  for (ink_t *at = bitmap->pixels; at < end; at += LANES) {
    v128_t plain = wasm_v128_load(at);
    wide_t wide = wide_of(plain);
    v128_t alpha = wasm_i16x8_shuffle(wide.green_alpha, wide.green_alpha, 1, 1, 3, 3, 5, 5, 7, 7);
    alpha = wasm_i16x8_add(alpha, wasm_i16x8_splat(1));
    v128_t thinned = wide_narrowed(wide_times(wide, (wide_t){alpha, alpha}));
    wasm_v128_store(at, wasm_v128_bitselect(plain, thinned, alphas));
  }
}
