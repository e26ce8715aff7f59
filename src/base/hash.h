// A running hash of named values, so that the result never depends on how a struct is laid out.
#pragma once

#include "base/geometry.h"

typedef uint32_t hash_t;

#define HASH_START 2166136261U

static inline hash_t hash_int(hash_t hash, int value) {
  hash = (hash ^ (uint32_t)value) * 16777619U;
  return hash ^ (hash >> 15);
}

static inline hash_t hash_ints(hash_t hash, const int *values, int count) {
  for (int i = 0; i < count; i++) {
    hash = hash_int(hash, values[i]);
  }
  return hash;
}

#define HASH(hash, ...)                                                                            \
  hash_ints(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static inline hash_t hash_text(hash_t hash, const char *text) {
  for (; *text; text++) {
    hash = hash_int(hash, (unsigned char)*text);
  }
  return hash;
}

static inline hash_t hash_rect(hash_t hash, rect_t r) { return HASH(hash, r.x, r.y, r.w, r.h); }
