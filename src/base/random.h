// A seeded generator, so that a search goes the same way each time.
#pragma once

#include "base/fixed.h"

#include <stdbool.h>

typedef uint64_t random_t;

// From `low` to `high`, both included.
static inline int random_int(random_t *random, int low, int high) {
  *random = *random * 6364136223846793005U + 1442695040888963407U;
  return low + (int)((*random >> 32) * (uint64_t)(high - low + 1) >> 32);
}

static inline bool random_percent(random_t *random, int chance) {
  return random_int(random, 0, 99) < chance;
}
