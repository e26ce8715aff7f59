// The player's best times, by name, and the runs that go with them. They belong to the browser,
// not to any one save.
#pragma once

#include "replay/replay.h"

#define GHOST_KEY "ghost:"

enum { COURSE_NAME_SIZE = 3 * NAME_SIZE };

typedef struct {
  char text[COURSE_NAME_SIZE + NAME_SIZE];
} record_name_t;

// The one best run that is in memory: that of the course that was last raced.
typedef struct {
  record_name_t name;
  replay_t replay;
  bool needs_keeping;
} best_run_t;

typedef struct {
  cJSON *best; // ticks by name; NULL while there is none
  bool needs_keeping;
  best_run_t best_run;
  replay_t last_run; // of the last room that was played to its end
  int serial;        // rises with each change
} records_t;

// 0 if there is none.
int records_best(const records_t *records, const char *name);
// True if it is the new best.
bool records_offer(records_t *records, const char *name, int ticks);

// A course's time is for the room as it was, so one that has changed begins with no time.
record_name_t records_name_of_course(const char *course, hash_t stage_hash);
// Under which a best run is stored.
record_name_t records_ghost_key(const char *name);
// The same for a course, whose best run may be from the first release.
record_name_t records_find_ghost(const records_t *records, const char *course,
                                 const record_name_t *name);
// The best of the times that were set on this course in any form of its room, or 0.
int records_best_ever(const records_t *records, const char *course);

// Keeps a copy of the run if its time is the new best, and marks a time that had assists.
void records_offer_run(records_t *records, const record_name_t *name, int ticks,
                       const replay_t *run, bool is_assisted);
bool records_is_assisted(const records_t *records, const char *name);
// NULL unless it is in memory.
const replay_t *records_best_run(const records_t *records, const record_name_t *name);
// Takes a stored run, unless it is invalid or a better one is in memory.
void records_read_best_run(records_t *records, const record_name_t *name, const char *text);

// The first release stored a time by its course alone. Filing gives it a room's hash as well, which
// needs no storing.
bool records_is_unfiled(const records_t *records, const char *course);
void records_file(records_t *records, const char *course, hash_t stage_hash);

// Moves the replay out of `run`.
void records_take_last_run(records_t *records, replay_t *run);

// Takes the better of each time, so that two tabs lose none, and passes over what is invalid.
void records_merge(records_t *records, const char *text);
char *records_write(const records_t *records); // the caller frees it
void records_free(records_t *records);
