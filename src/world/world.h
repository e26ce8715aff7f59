// The campaign's zones and rooms, where they lie on the map, and where a new game starts.
#pragma once

#include "base/fields.h"

CAUSE(no_such_room, (const char *, id))

enum { WORLD_VERSION = 1, WORLD_MAX_ZONES = 32 };

typedef struct {
  const char *id;
  const char *ink; // its colour on the map
  names_t rooms;
} zone_t;

typedef struct {
  const char *id;
  const zone_t *zone;
  vec_t place; // on the map, in CELLs to a room
  bool hidden; // the map gives no hint of it
} world_room_t;

typedef struct {
  arena_t arena;
  const char *start; // a room
  const zone_t *zones;
  int zone_count;
  world_room_t *rooms; // zone by zone
  const world_room_t **by_name;
  int room_count;
  names_t hidden;
  names_t samples; // rooms that show the mechanics, and open only for practice
} world_t;

// Free the world whether or not this succeeds.
bool world_load(world_t *world, const char *path, problems_t *problems);
void world_free(world_t *world);

// Whether it is one of the rooms or one of the samples.
bool world_has_stage(const world_t *world, const char *room);

// The room's index, or NONE.
int world_find_room(const world_t *world, const char *room);
