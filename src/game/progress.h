// What a player has done, all by stable names, so that a save survives new content.
#pragma once

#include "sim/room.h"

enum { SAVE_VERSION = 1 };

typedef struct {
  int ticks, deaths, crossings;
} statistics_t;

typedef struct {
  arena_t arena;
  char room[NAME_SIZE];
  char entrance[NAME_SIZE];   // where the room restarts
  char checkpoint[NAME_SIZE]; // where Continue puts the player
  int abilities;
  names_t flags, visited;
  statistics_t statistics;
} progress_t;

// Forgets everything, and starts at the first entrance of `room`.
void progress_reset(progress_t *progress, const char *room);

// `entrance` may be "", for the room's first.
void progress_move(progress_t *progress, const char *room, const char *entrance);

// Takes in a room's abilities, flags and checkpoint.
void progress_absorb(progress_t *progress, const stage_t *stage, const room_t *room);

// Counts a tick and its events.
void progress_count(progress_t *progress, const events_t *events);

// The caller frees the text.
char *progress_write(const progress_t *progress);

// Leaves `progress` as it was if the save is unsound.
bool progress_parse(progress_t *progress, source_t source, problems_t *problems);
void progress_free(progress_t *progress);
