// Memory that shares one lifetime, such as a stage's: taken piece by piece, freed at once.
#pragma once

#include "base/memory.h"

typedef struct arena_block arena_block_t;

typedef struct {
  arena_block_t *newest;
} arena_t;

// Zeroed memory.
void *arena_take(arena_t *arena, size_t size);
char *arena_copy_text(arena_t *arena, const char *text);
void arena_free(arena_t *arena);

#define ARENA_ARRAY(arena, type, count) ((type *)arena_take(arena, sizeof(type) * (size_t)(count)))
