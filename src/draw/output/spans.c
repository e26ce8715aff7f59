#include "draw/output/spans.h"

#include "draw/output/pixels.h"

enum { BAND = 1024, ROW_SHARE_BITS = 4 };

static walk_t walk_on(walk_t walk, int pixels) {
  walk.x = (int)(walk.x + (int64_t)pixels * walk.step_x);
  walk.y = (int)(walk.y + (int64_t)pixels * walk.step_y);
  return walk;
}

void span_fill(ink_t *row, int count, ink_t premultiplied) {
  v128_t solid = wasm_v128_load32_splat(&premultiplied);
  if (premultiplied.a == UINT8_MAX) {
    for (; count >= 2 * LANES; count -= 2 * LANES, row += 2 * LANES) {
      wasm_v128_store(row, solid);
      wasm_v128_store(row + LANES, solid);
    }
    for (; count > 0; count -= LANES, row += LANES) {
      pixels_store(row, solid, count);
    }
    return;
  }
  wide_t above = wide_times(wide_of(solid), tint_of(UNTINTED));
  for (; count > 0; count -= LANES, row += LANES) {
    pixels_blend(row, above, count);
  }
}

void span_shade(ink_t *row, int count, const int colour[4], const int step[4]) {
  v128_t next = wasm_v128_load(colour);
  v128_t by = wasm_v128_load(step);
  wide_t untinted = tint_of(UNTINTED);
  for (; count > 0; count -= LANES, row += LANES) {
    v128_t whole[LANES];
    for (int i = 0; i < LANES; i++) {
      whole[i] = wasm_i32x4_shr(next, 16);
      next = wasm_i32x4_add(next, by);
    }
    v128_t pixels = wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(whole[0], whole[1]),
                                            wasm_i16x8_narrow_i32x4(whole[2], whole[3]));
    pixels_blend(row, wide_times(wide_of(pixels), untinted), count);
  }
}

// Four pixels of a row, and the texels round each.
typedef struct {
  pairs_t upper, lower;
  v128_t x, y;
  int column;
} gathered_t;

// Leaves out those that are wholly clear, without a branch, and gives the end of the rest.
static gathered_t *gather(gathered_t *next, int count, bitmap_t sheet, walk_t walk) {
  v128_t next_x = places_from(walk.x, walk.step_x);
  v128_t next_y = places_from(walk.y, walk.step_y);
  v128_t stride_x = wasm_i32x4_shl(wasm_i32x4_splat(walk.step_x), 2);
  v128_t stride_y = wasm_i32x4_shl(wasm_i32x4_splat(walk.step_y), 2);
  for (int column = 0; column < count; column += LANES) {
    v128_t x = places_within(next_x, sheet.width);
    v128_t y = places_within(next_y, sheet.height);
    next_x = wasm_i32x4_add(next_x, stride_x);
    next_y = wasm_i32x4_add(next_y, stride_y);
    v128_t index = wasm_i32x4_add(wasm_i32x4_dot_i16x8(y, wasm_i32x4_splat(sheet.width << 16)),
                                  wasm_i32x4_shr(x, 16));
    const int at[LANES] = {wasm_i32x4_extract_lane(index, 0), wasm_i32x4_extract_lane(index, 1),
                           wasm_i32x4_extract_lane(index, 2), wasm_i32x4_extract_lane(index, 3)};
    pairs_t upper = pairs_at(sheet.pixels, at);
    pairs_t lower = pairs_at(sheet.pixels + sheet.width, at);
    *next = (gathered_t){upper, lower, x, y, column};
    next += wasm_v128_any_true(wasm_v128_or(pairs_ink(upper), pairs_ink(lower)));
  }
  return next;
}

void span_sample(ink_t *row, int count, const bitmap_t *sheet, walk_t walk, ink_t tint) {
  static gathered_t gathered[BAND / LANES];
  wide_t times = tint_of(tint);
  for (; count > 0; count -= BAND, row += BAND, walk = walk_on(walk, BAND)) {
    const gathered_t *end = gather(gathered, int_min(count, BAND), *sheet, walk);
    for (const gathered_t *four = gathered; four < end; four++) {
      wide_t texels =
          pairs_mix_rows(four->upper, four->lower, shares_of(four->x), shares_of(four->y));
      pixels_blend(row + four->column, wide_times(texels, times), count - four->column);
    }
  }
}

void spans_copy(const bitmap_t *screen, rect_t box, const bitmap_t *source, vec_t from,
                ink_t tint) {
  wide_t times = tint_of(tint);
  for (int y = 0; y < box.h; y++) {
    const ink_t *texels = bitmap_row(source, from.y + y) + from.x;
    ink_t *row = bitmap_row(screen, box.y + y) + box.x;
    int left = box.w;
    for (; left >= LANES; left -= LANES, row += LANES, texels += LANES) {
      pixels_blend(row, wide_times(wide_of(wasm_v128_load(texels)), times), LANES);
    }
    if (left) {
      pixels_blend(row, wide_times(wide_of(wasm_v128_load(texels)), times), left);
    }
  }
}

// A row that lies `share` of the way from one of the sheet's to the next, by halving the way again
// and again, which needs no widening.
static void mix_rows(ink_t *mixed, const ink_t *upper, const ink_t *lower, int count, int share) {
  const ink_t *towards[ROW_SHARE_BITS];
  for (int bit = 0; bit < ROW_SHARE_BITS; bit++) {
    towards[bit] = share >> bit & 1 ? lower : upper;
  }
  for (int i = 0; i < count; i += LANES) {
    v128_t texels = wasm_v128_load(upper + i);
    for (int bit = 0; bit < ROW_SHARE_BITS; bit++) {
      texels = wasm_u8x16_avgr(texels, wasm_v128_load(towards[bit] + i));
    }
    wasm_v128_store(mixed + i, texels);
  }
}

// Every row takes its texels from the same columns, so those are worked out once.
static void stretch_band(const bitmap_t *screen, rect_t box, const bitmap_t *sheet, walk_t walk,
                         ink_t tint) {
  static int columns[BAND];
  static v128_t shares[BAND / LANES];
  static ink_t mixed[SHEET_LONGEST_SIDE + LANES];
  v128_t next = places_from(walk.x, walk.step_x);
  for (int i = 0; i < box.w; i += LANES) {
    v128_t x = places_within(next, sheet->width);
    next = wasm_i32x4_add(next, wasm_i32x4_shl(wasm_i32x4_splat(walk.step_x), 2));
    wasm_v128_store(&columns[i], wasm_i32x4_shr(x, 16));
    shares[i / LANES] = shares_of(x);
  }
  int first = int_min(columns[0], columns[box.w - 1]);
  int count = int_abs(columns[box.w - 1] - columns[0]) + 2;
  wide_t times = tint_of(tint);
  for (int y = 0; y < box.h; y++) {
    int64_t exact = walk.y + (int64_t)y * walk.step_y + (1 << (15 - ROW_SHARE_BITS));
    int place = int_clamp((int)exact, 0, ((sheet->height - 1) << 16) - 1);
    const ink_t *upper = bitmap_row(sheet, place >> 16) + first;
    mix_rows(mixed + first, upper, upper + sheet->width, count,
             (place & 0xFFFF) >> (16 - ROW_SHARE_BITS));
    ink_t *row = bitmap_row(screen, box.y + y) + box.x;
    for (int i = 0; i < box.w; i += LANES) {
      wide_t texels = pairs_mix(pairs_at(mixed, &columns[i]), shares[i / LANES]);
      pixels_blend(row + i, wide_times(texels, times), box.w - i);
    }
  }
}

void spans_stretch(const bitmap_t *screen, rect_t box, const bitmap_t *sheet, walk_t walk,
                   ink_t tint) {
  for (int done = 0; done < box.w; done += BAND) {
    walk_t band = walk;
    band.x = walk_on(walk, done).x;
    stretch_band(screen, (rect_t){box.x + done, box.y, int_min(box.w - done, BAND), box.h}, sheet,
                 band, tint);
  }
}
