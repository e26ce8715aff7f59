// The times at which one game reached each ability, boss and ending.
#pragma once

#include "base/fields.h"

enum { MOST_SPLITS = 32 };

typedef struct {
  const char *name; // the key of its text
  int ticks;
  int best; // as it stood before this one; 0 if there was none
} split_t;

typedef struct {
  split_t list[MOST_SPLITS];
  int count;
} splits_t;

// Only the first of a name counts. True if it did.
bool splits_add(splits_t *splits, arena_t *arena, split_t split);

cJSON *splits_describe(const splits_t *splits);

// From what splits_describe wrote, into the document's arena. An absent list is empty.
void splits_read(splits_t *splits, const json_t *list);
