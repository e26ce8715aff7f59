// What a player has done, all by stable names, so that a save survives new content.
#pragma once

#include "progress/splits.h"
#include "progress/statistics.h"

enum { SAVE_VERSION = 2, LOG_MAX_LINES = 1024 };

// How the flags of each collection begin.
#define ERRATUM_FLAG "erratum."
#define LAMP_FLAG "lamp."
#define ENDING_FLAG "ending."

typedef struct {
  const char *speaker, *line;
  bool literal; // the words themselves, which are not saved
} logged_line_t;

typedef struct {
  arena_t arena;
  char room[NAME_SIZE];
  char entrance[NAME_SIZE];   // where the room restarts
  char checkpoint[NAME_SIZE]; // where Continue puts the player
  int abilities;
  int newest; // those of them that were gained last
  names_t flags;
  names_t visited; // in order; a room goes last again when an ability is gained in it
  names_t benches; // the rooms whose bench has been rested at, the latest last
  logged_line_t *log;
  int log_count;
  int owed_count; // lines after those, which are queued: saved, but not in the journal yet
  statistics_t statistics;
  splits_t splits;
} progress_t;

// Forgets everything, and starts at the first entrance of `room`.
void progress_reset(progress_t *progress, const char *room);

// `entrance` may be "", for the room's first.
void progress_move(progress_t *progress, const char *room, const char *entrance);

// Takes in a room's abilities, flags and checkpoint.
void progress_absorb(progress_t *progress, const stage_t *stage, int abilities, uint64_t flags,
                     int checkpoint);

// Sets the flag that `prefix` and `name` spell together.
void progress_set_flag(progress_t *progress, const char *prefix, const char *name);
bool progress_has_flag(const progress_t *progress, const char *prefix, const char *name);
int progress_count_flags(const progress_t *progress, const char *prefix);

void progress_rest(progress_t *progress);

// A line is logged once.
void progress_log(progress_t *progress, logged_line_t line);
bool progress_has_logged(const progress_t *progress, const char *line);

// Keeps a line that is still to be said, so that a save has it if it never is. It goes last of
// those.
void progress_owe(progress_t *progress, logged_line_t line);

// Logs all of those.
void progress_log_owed(progress_t *progress);

// Adds all that `from` has found and done, and leaves the player where they are.
void progress_add_finds(progress_t *into, const progress_t *from);

// The caller frees the text.
char *progress_write(const progress_t *progress);

// Leaves `progress` as it was if the save is invalid.
bool progress_parse(progress_t *progress, source_t source, problems_t *problems);
void progress_free(progress_t *progress);
