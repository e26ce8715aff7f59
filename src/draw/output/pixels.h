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

static inline v128_t channels_mix(v128_t a, v128_t b, v128_t share) {
  v128_t way = wasm_i16x8_mul(wasm_i16x8_sub(b, a), share);
  return wasm_u16x8_shr(wasm_i16x8_add(wasm_i16x8_shl(a, 8), way), 8);
}

// `share` is in 256ths.
static inline wide_t wide_mix(wide_t a, wide_t b, v128_t share) {
  return (wide_t){channels_mix(a.red_blue, b.red_blue, share),
                  channels_mix(a.green_alpha, b.green_alpha, share)};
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
  v128_t left =
      wasm_i16x8_sub(wasm_i16x8_splat(256), wasm_i16x8_shuffle(alpha, alpha, 1, 1, 3, 3, 5, 5, 7, 7));
  wide_t shown = wide_times(wide_of(below), (wide_t){left, left});
  return wide_narrowed((wide_t){wasm_u16x8_add_sat(above.red_blue, shown.red_blue),
                                wasm_u16x8_add_sat(above.green_alpha, shown.green_alpha)});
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

// Four texels, each mixed with the one to its right.
static inline wide_t texels_between(const ink_t *texels, const int at[LANES], v128_t share) {
  v128_t first = wasm_v128_load64_lane(texels + at[1], wasm_v128_load64_zero(texels + at[0]), 1);
  v128_t second = wasm_v128_load64_lane(texels + at[3], wasm_v128_load64_zero(texels + at[2]), 1);
  return wide_mix(wide_of(wasm_i32x4_shuffle(first, second, 0, 2, 4, 6)),
                  wide_of(wasm_i32x4_shuffle(first, second, 1, 3, 5, 7)), share);
}

// Places in a sheet have 16 bits of fraction. This is their fraction, ready for wide_mix.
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
