// The campaign's list of zones and rooms, and where a new game starts.
#pragma once

#include "base/fields.h"

enum { WORLD_VERSION = 1, WORLD_MAX_ZONES = 32 };

typedef struct {
  const char *id;
  names_t rooms;
} zone_t;

typedef struct {
  arena_t arena;
  const char *start; // a room
  const zone_t *zones;
  int zone_count;
  names_t samples; // rooms that show the mechanics, and open only for practice
} world_t;

// Free the world whether or not this succeeds.
bool world_load(world_t *world, const char *path, problems_t *problems);
void world_free(world_t *world);

bool world_has_sample(const world_t *world, const char *room);

// The room's place in the campaign, from 1; 0 if there is no such room.
int world_room_number(const world_t *world, const char *room);
