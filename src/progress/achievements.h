// Achievements, which are data: assets/achievements.json. One that is earned is a flag in the save.
#pragma once

#include "progress/progress.h"

#define ACHIEVEMENT_FLAG "achievement."

// It measures one of: a statistic, the flags that begin a certain way, something collected, or
// having crossed a room without some mechanics.
typedef struct {
  const char *id;
  int goal;
  int statistic, collection;
  const char *flags;
  int abilities;
  const char *room, *from, *to;
  int without;
  bool secret; // the gallery keeps quiet about it until it is earned
} achievement_t;

typedef struct {
  arena_t arena;
  const achievement_t *list;
  int count;
} achievements_t;

// A room that has been left, and how.
typedef struct {
  const char *room, *from, *to;
  int mechanics; // all that were used on the way
} passage_t;

// Free them whether or not this succeeds.
bool achievements_load(achievements_t *achievements, const char *path, problems_t *problems);
void achievements_free(achievements_t *achievements);

// How far towards its goal the player is. `passage` is one that has just been made, or NULL.
int achievement_measure(const achievement_t *achievement, const progress_t *progress,
                        const passage_t *passage);
