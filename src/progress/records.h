// The player's best times, by name. They belong to the browser, not to any one save.
#pragma once

#include "base/fields.h"

// With a course's name after it, the key under which its best run is stored.
#define GHOST_KEY "ghost:"

typedef struct {
  cJSON *best; // ticks by name; NULL while there is none
  bool needs_keeping;
} records_t;

// 0 if there is none.
int records_best(const records_t *records, const char *name);

// True if it is the new best.
bool records_offer(records_t *records, const char *name, int ticks);

// Takes the better of each time, so that two tabs lose none, and passes over what is invalid.
void records_merge(records_t *records, const char *text);
char *records_write(const records_t *records); // the caller frees it
void records_free(records_t *records);
