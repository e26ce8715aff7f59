// What every part of `check` works from.
#pragma once

#include "base/format.h"
#include "cli/tools.h"
#include "session/pack.h"
#include "world/review.h"

enum { LANGUAGE_COUNT = 2 };

typedef struct {
  job_t *job;
  const char *own_assets; // the command's: its art, and the campaign's rooms and text
  const char *assets;     // those that the file belongs to, if any; or else the same
  cJSON *texts[LANGUAGE_COUNT];
  const char *text_files[LANGUAGE_COUNT];
  media_t media;
  const pack_t *pack; // that the stage is a room of, or NULL
  int *remarks;       // how many of the problems do not stop the campaign being searched
} checker_t;

// It has no text if it cannot be read.
source_t checker_read(job_t *job, const char *path, format_t wanted);

bool checker_seeks_shortcuts(const job_t *job);

place_t place_of_thing(const thing_t *thing);
place_t place_of_command(int cutscene, int step);
