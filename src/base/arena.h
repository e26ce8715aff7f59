// Memory that shares one lifetime, such as a stage's: taken piece by piece, freed at once.
#pragma once

#include <stddef.h>

typedef struct arena_block arena_block_t;

typedef struct {
  arena_block_t *newest;
} arena_t;

// Zeroed memory. Every input has a size limit, so running out is a fault and aborts.
void *arena_take(arena_t *arena, size_t size);
char *arena_copy_text(arena_t *arena, const char *text);
void arena_free(arena_t *arena);

// For a list from malloc, or NULL, that holds `count` items: makes room for one more.
void *list_grown(void *items, int count, size_t size);

#define ARENA_ARRAY(arena, type, count) ((type *)arena_take(arena, sizeof(type) * (size_t)(count)))
