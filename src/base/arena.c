#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

struct arena_block {
  arena_block_t *older;
  max_align_t bytes[];
};

// One allocation a piece: the sanitizers then see an overrun of any single array.
void *arena_take(arena_t *arena, size_t size) {
  arena_block_t *block = memory_take(sizeof *block + size);
  block->older = arena->newest;
  arena->newest = block;
  return block->bytes;
}

char *arena_copy_text(arena_t *arena, const char *text) {
  size_t size = strlen(text) + 1;
  return memcpy(arena_take(arena, size), text, size);
}

void arena_free(arena_t *arena) {
  // The arena may itself live in one of its blocks.
  arena_block_t *block = arena->newest;
  arena->newest = NULL;
  while (block) {
    arena_block_t *older = block->older;
    free(block);
    block = older;
  }
}
