// The text of one input file, with the name that problems call it by.
#pragma once

#include "base/arena.h"
#include "base/problems.h"

#include <stdbool.h>

enum { SOURCE_MAX_BYTES = 4 << 20 };

typedef struct {
  const char *name;
  const char *text; // ends in a NUL, which `length` leaves out
  size_t length;
} source_t;

typedef struct {
  char text[4096];
} asset_path_t;

// Of the JSON file `name`. `folder` is "", or ends in a slash.
asset_path_t asset_path(const char *assets, const char *folder, const char *name);

source_t source_of_text(const char *name, const char *text);

// Reads a whole file into `arena`, unless it is missing or too large.
bool source_read(source_t *source, const char *path, arena_t *arena, problems_t *problems);

bool source_check_size(const char *name, size_t length, problems_t *problems);
