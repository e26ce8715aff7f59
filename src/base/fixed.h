// Integer arithmetic for the rules: 16.16 fixed point, which gives one answer on every machine.
#pragma once

#include <stdint.h>

typedef int32_t fixed_t;

enum { FIXED_BITS = 16, FIXED_ONE = 1 << FIXED_BITS };

// A decimal literal of up to five places, as an integer constant.
#define FIXED(literal) ((fixed_t)(((int64_t)literal##e5 * FIXED_ONE + 50000) / 100000))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int int_min(int a, int b) { return a < b ? a : b; }
static inline int int_max(int a, int b) { return a > b ? a : b; }
static inline int int_abs(int a) { return a < 0 ? -a : a; }
static inline int int_sign(int a) { return (a > 0) - (a < 0); }
static inline int int_clamp(int a, int low, int high) { return int_max(low, int_min(a, high)); }

static inline int int_approach(int from, int to, int step) {
  return from + int_clamp(to - from, -step, step);
}

static inline int floor_div(int a, int divisor) { return a / divisor - (a % divisor < 0); }

// `a * numerator / denominator` without overflow, rounded towards zero.
static inline int int_scale(int a, int numerator, int denominator) {
  return (int)((int64_t)a * numerator / denominator);
}

// Rounds towards zero, so that leftward and rightward motion mirror each other.
static inline fixed_t fixed_mul(fixed_t a, fixed_t b) { return int_scale(a, b, FIXED_ONE); }
static inline int fixed_ceil(fixed_t a) { return (a + FIXED_ONE - 1) >> FIXED_BITS; }

static inline int fixed_round(fixed_t a) {
  return int_sign(a) * ((int_abs(a) + FIXED_ONE / 2) >> FIXED_BITS);
}

// The length of (x, y), rounded down.
static inline int int_hypot(int x, int y) {
  int64_t square = (int64_t)x * x + (int64_t)y * y;
  int64_t root = (int64_t)int_abs(x) + int_abs(y);
  while (root * root > square) {
    root = (root + square / root) / 2;
  }
  return (int)root;
}
