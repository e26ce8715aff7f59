// The heap. Every input has a size limit, so running out is a fault, and aborts.
#pragma once

#include <stddef.h>

// Zeroed. The caller frees it.
void *memory_take(size_t size);
void *memory_resize(void *memory, size_t size);

// For a list from the heap, or NULL, that holds `count` items: makes room for one more.
void *list_grown(void *items, int count, size_t size);

#define LIST_APPEND(items, count, item)                                                            \
  ((items) = list_grown(items, count, sizeof *(items)), (items)[(count)++] = (item))
