// Arithmetic on four pixels at once, in WebAssembly's SIMD.
#pragma once

#include "draw/paint/atlas.h"

#include <wasm_simd128.h>

enum { LANES = 4 };

// Four premultiplied pixels, with 16 bits for each channel so that there is room to multiply.
typedef struct {
  v128_t red_blue, green_alpha;
} wide_t;

static inline wide_t wide_of(v128_t pixels) {
  return (wide_t){wasm_v128_and(pixels, wasm_i16x8_splat(0xFF)), wasm_u16x8_shr(pixels, 8)};
}

// The high byte of each channel.
static inline v128_t wide_narrowed(wide_t wide) {
  return wasm_v128_or(wasm_u16x8_shr(wide.red_blue, 8),
                      wasm_v128_andnot(wide.green_alpha, wasm_i16x8_splat(0xFF)));
}

static inline wide_t wide_times(wide_t a, wide_t b) {
  return (wide_t){wasm_i16x8_mul(a.red_blue, b.red_blue),
                  wasm_i16x8_mul(a.green_alpha, b.green_alpha)};
}

static inline wide_t wide_sum(wide_t a, wide_t b) {
  return (wide_t){wasm_u16x8_add_sat(a.red_blue, b.red_blue),
                  wasm_u16x8_add_sat(a.green_alpha, b.green_alpha)};
}

// From 256ths.
static inline wide_t wide_whole(wide_t wide) {
  return (wide_t){wasm_u16x8_shr(wide.red_blue, 8), wasm_u16x8_shr(wide.green_alpha, 8)};
}

// What a pixel is multiplied by to tint it and to make it ready for pixels_over.
static inline wide_t tint_of(ink_t ink) {
  int alpha = ink.a + (ink.a >> 7);
  int red = (ink.r + (ink.r >> 7)) * alpha >> 8;
  int green = (ink.g + (ink.g >> 7)) * alpha >> 8;
  int blue = (ink.b + (ink.b >> 7)) * alpha >> 8;
  return (wide_t){wasm_i32x4_splat(red | blue << 16), wasm_i32x4_splat(green | alpha << 16)};
}

// `above` is in 256ths. Where it is clear, `below` stays exactly as it was.
static inline v128_t pixels_over(wide_t above, v128_t below) {
  v128_t alpha = wasm_u16x8_shr(above.green_alpha, 8);
  v128_t left = wasm_i16x8_sub(wasm_i16x8_splat(256),
                               wasm_i16x8_shuffle(alpha, alpha, 1, 1, 3, 3, 5, 5, 7, 7));
  return wide_narrowed(wide_sum(above, wide_times(wide_of(below), (wide_t){left, left})));
}

// Stores as many of the four as `count` allows. The others are read and written back.
static inline void pixels_store(ink_t *at, v128_t pixels, int count) {
  if (count < LANES) {
    v128_t wanted = wasm_i32x4_lt(wasm_i32x4_const(0, 1, 2, 3), wasm_i32x4_splat(count));
    pixels = wasm_v128_bitselect(pixels, wasm_v128_load(at), wanted);
  }
  wasm_v128_store(at, pixels);
}

static inline void pixels_blend(ink_t *at, wide_t above, int count) {
  pixels_store(at, pixels_over(above, wasm_v128_load(at)), count);
}

// Four texels, each with the one to its right.
typedef struct {
  v128_t first_two, last_two;
} pairs_t;

static inline pairs_t pairs_at(const ink_t *texels, const int at[LANES]) {
  return (pairs_t){wasm_v128_load64_lane(texels + at[1], wasm_v128_load64_zero(texels + at[0]), 1),
                   wasm_v128_load64_lane(texels + at[3], wasm_v128_load64_zero(texels + at[2]), 1)};
}

// All zeros if they are all clear.
static inline v128_t pairs_ink(pairs_t pairs) {
  return wasm_v128_or(pairs.first_two, pairs.last_two);
}

// In 256ths: each texel times `left`, and the one to its right times `right`.
static inline wide_t pairs_weighed(pairs_t pairs, v128_t left, v128_t right) {
  wide_t lefts = wide_of(wasm_i32x4_shuffle(pairs.first_two, pairs.last_two, 0, 2, 4, 6));
  wide_t rights = wide_of(wasm_i32x4_shuffle(pairs.first_two, pairs.last_two, 1, 3, 5, 7));
  return wide_sum(wide_times(lefts, (wide_t){left, left}),
                  wide_times(rights, (wide_t){right, right}));
}

// Shares are in 256ths.
static inline wide_t pairs_mix(pairs_t pairs, v128_t across) {
  return wide_whole(pairs_weighed(pairs, wasm_i16x8_sub(wasm_i16x8_splat(256), across), across));
}

static inline wide_t pairs_mix_rows(pairs_t upper, pairs_t lower, v128_t across, v128_t down) {
  v128_t lower_right = wasm_u16x8_shr(wasm_i16x8_mul(across, down), 8);
  v128_t upper_right = wasm_i16x8_sub(across, lower_right);
  v128_t upper_left = wasm_i16x8_sub(wasm_i16x8_sub(wasm_i16x8_splat(256), down), upper_right);
  return wide_whole(wide_sum(pairs_weighed(upper, upper_left, upper_right),
                             pairs_weighed(lower, wasm_i16x8_sub(down, lower_right), lower_right)));
}

// Places in a sheet have 16 bits of fraction. This is their fraction, in 256ths.
static inline v128_t shares_of(v128_t places) {
  v128_t high = wasm_u16x8_shr(places, 8);
  return wasm_i16x8_shuffle(high, high, 0, 0, 2, 2, 4, 4, 6, 6);
}

// Each place from `first`, `step` apart. They wrap round, and do not overflow.
static inline v128_t places_from(int first, int step) {
  return wasm_i32x4_add(wasm_i32x4_splat(first),
                        wasm_i32x4_mul(wasm_i32x4_splat(step), wasm_i32x4_const(0, 1, 2, 3)));
}

// So that the texel after each is in the sheet too.
static inline v128_t places_within(v128_t places, int side) {
  return wasm_i32x4_min(wasm_i32x4_max(places, wasm_i32x4_splat(0)),
                        wasm_i32x4_splat(((side - 1) << 16) - 1));
}
