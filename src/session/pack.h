// Rooms from outside the campaign, joined by their exits, with their author's way through them.
// A link holds one of these. docs/sharing.md describes the file.
#pragma once

#include "replay/goal.h"
#include "replay/replay.h"

enum { PACK_VERSION = 1, PACK_MAX_ROOMS = GOAL_MAX_ROOMS };

typedef struct {
  const input_run_t *inputs; // each room's, one after another
  int count;
} pack_run_t;

typedef struct {
  arena_t arena;
  const char *title;
  names_t ids;           // of its rooms
  const source_t *rooms; // each a valid stage; play begins in the first
  pack_run_t run;
  goal_t *goal;
} pack_t;

// Checks all of a pack but its rooms' contents and its run. False, with a problem, if invalid.
bool pack_read_cover(const json_t *root, const char **title);

// A run that cannot be read is left out, since a link must open whatever becomes of the rules.
// On failure there is nothing to free.
bool pack_parse(pack_t *pack, source_t source, problems_t *problems);
// A pack of this one stage.
bool pack_of_stage(pack_t *pack, source_t source, problems_t *problems);
void pack_free(pack_t *pack);

// Reads a list of inputs as a replay holds them. Empty if they are invalid.
pack_run_t pack_read_run(const cJSON *inputs, arena_t *arena);

// The room with this id, which it must have.
source_t pack_room(const pack_t *pack, const char *id);
