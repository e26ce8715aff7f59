// What is wrong with a stage that loads. `check` and the workshop both report these, and neither
// stops it being played.
#pragma once

#include "stage/stage.h"

typedef enum {
  FLAW_WALLED_IN,
  FLAW_DANGLES,
  FLAW_NEVER_OPENS,
  FLAW_NEVER_PLAYS,
  FLAW_NO_PICTURE,
  FLAW_NO_TUNE,
  FLAW_NO_EXIT,
} flaw_kind_t;

extern const char *const FLAW_NAMES[];

typedef struct {
  flaw_kind_t kind;
  const thing_t *thing; // or NULL
  int cutscene, step;   // or NONE
  const char *name;     // of what is missing, or ""
} flaw_t;

// The pictures and tunes that there are.
typedef struct {
  names_t pictures, tunes;
} media_t;

// From the media.json among `assets`, into the arena.
media_t media_load(const char *assets, arena_t *arena, problems_t *problems);

void review_stage(const stage_t *stage, const media_t *media,
                  void (*report)(void *context, flaw_t flaw), void *context);

// The line of the first \u0000, at which a name or a text is cut off as it is read; or 0.
int review_cut_line(const char *json);
