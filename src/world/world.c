#include "world/world.h"

#include "base/format.h"

#include <stdlib.h>
#include <strings.h>

CAUSE(room_listed_twice, (const char *, id))
CAUSE(room_unlisted, (const char *, id))
CAUSE(not_a_map)
CAUSE(start_unlisted, (const char *, id))

static const field_t WORLD_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(world_t, start, "start", NAME, .required = true),
    CUSTOM_FIELD("zones", .required = true),
    CUSTOM_FIELD("map", ),
    FIELD(world_t, hidden, "hidden", NAMES, ),
    FIELD(world_t, samples, "samples", NAMES, ),
    {0},
};

static const field_t ZONE_FIELDS[] = {
    FIELD(zone_t, id, "id", NAME, .required = true),
    FIELD(zone_t, ink, "ink", TEXT, ),
    FIELD(zone_t, rooms, "rooms", NAMES, .required = true),
    {0},
};

static int compare_names(const void *a, const void *b) {
  return strcasecmp((*(const world_room_t *const *)a)->id, (*(const world_room_t *const *)b)->id);
}

int world_find_room(const world_t *world, const char *room) {
  const world_room_t *wanted = &(world_room_t){.id = room};
  const world_room_t **found =
      world->room_count
          ? (const world_room_t **)bsearch((const void *)&wanted, (const void *)world->by_name,
                                           (size_t)world->room_count, sizeof *world->by_name,
                                           compare_names)
          : NULL;
  return found ? (int)(*found - world->rooms) : NONE;
}

// Until the map says otherwise, each zone is one row of it.
static void list_rooms(world_t *world, const json_t *zones) {
  int most = 0;
  for (int zone = 0; zone < world->zone_count; zone++) {
    most += world->zones[zone].rooms.count;
  }
  world->rooms = ARENA_ARRAY(&world->arena, world_room_t, most);
  world->by_name = ARENA_ARRAY(&world->arena, const world_room_t *, most);
  for (int row = 0; row < world->zone_count; row++) {
    const zone_t *zone = &world->zones[row];
    for (int i = 0; i < zone->rooms.count; i++, world->room_count++) {
      world->rooms[world->room_count] =
          (world_room_t){zone->rooms.names[i], zone, {i * CELL, row * CELL}};
      world->by_name[world->room_count] = &world->rooms[world->room_count];
    }
  }
  qsort((void *)world->by_name, (size_t)most, sizeof *world->by_name, compare_names);
  for (int i = 1; i < most; i++) {
    if (*world->by_name[i]->id &&
        strcasecmp(world->by_name[i - 1]->id, world->by_name[i]->id) == 0) {
      json_report(zones, cause_room_listed_twice(world->by_name[i]->id));
    }
  }
}

static world_room_t *listed_room(world_t *world, const json_t *at, const char *id) {
  int room = world_find_room(world, id);
  if (room == NONE) {
    json_report(at, cause_room_unlisted(brief("%.63s", id).text));
  }
  return room == NONE ? NULL : &world->rooms[room];
}

static void read_map(world_t *world, const json_t *root) {
  json_t map = json_member(root, "map");
  if (map.node && !cJSON_IsObject(map.node)) {
    json_report(&map, cause_not_a_map());
    return;
  }
  JSON_EACH (entry, &map) {
    world_room_t *room = listed_room(world, &entry, entry.key);
    if (room) {
      room->place = json_point(&entry);
    }
  }
  json_t hidden = json_member(root, "hidden");
  for (int i = 0; i < world->hidden.count; i++) {
    world_room_t *room = listed_room(world, &hidden, world->hidden.names[i]);
    if (room) {
      room->hidden = true;
    }
  }
}

bool world_load(world_t *world, const char *path, problems_t *problems) {
  *world = (world_t){0};
  source_t source;
  if (!source_read(&source, path, &world->arena, problems)) {
    return false;
  }
  json_document_t document;
  json_t root =
      format_open(&document, source, FORMAT_WORLD, WORLD_VERSION, &world->arena, problems);
  if (root.node && fields_read(&root, WORLD_FIELDS, NULL, world)) {
    json_t zones = json_member(&root, "zones");
    world->zones = fields_read_list(&zones, ZONE_FIELDS, &(zone_t){.ink = "#aebfea"},
                                    sizeof(zone_t), WORLD_MAX_ZONES, &world->zone_count);
    list_rooms(world, &zones);
    read_map(world, &root);
    if (world_find_room(world, world->start) == NONE) {
      json_report(&root, cause_start_unlisted(world->start));
    }
  }
  return json_close(&document);
}

void world_free(world_t *world) { arena_free(&world->arena); }

bool world_has_stage(const world_t *world, const char *room) {
  for (int i = 0; i < world->samples.count; i++) {
    if (strcasecmp(world->samples.names[i], room) == 0) {
      return true;
    }
  }
  return world_find_room(world, room) != NONE;
}
