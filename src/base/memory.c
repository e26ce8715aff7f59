#include "base/memory.h"

#include <stdlib.h>

static void *or_abort(void *memory) {
  if (!memory) {
    abort();
  }
  return memory;
}

void *memory_take(size_t size) { return or_abort(calloc(1, size)); }

void *memory_resize(void *memory, size_t size) { return or_abort(realloc(memory, size)); }

// Its capacity is at least the next power of two, so it need not be kept.
void *list_grown(void *items, int count, size_t size) {
  return count & (count - 1) ? items : memory_resize(items, size * (count ? 2 * (size_t)count : 1));
}
