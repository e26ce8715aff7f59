#include "world/world.h"

#include <strings.h>

static const field_t WORLD_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(world_t, start, "start", NAME, .required = true),
    CUSTOM_FIELD("zones", .required = true),
    FIELD(world_t, samples, "samples", NAMES, ),
    {0},
};

static const field_t ZONE_FIELDS[] = {
    FIELD(zone_t, id, "id", NAME, .required = true),
    FIELD(zone_t, rooms, "rooms", NAMES, .required = true),
    {0},
};

bool world_load(world_t *world, const char *path, problems_t *problems) {
  *world = (world_t){0};
  source_t source;
  if (!source_read(&source, path, &world->arena, problems)) {
    return false;
  }
  json_document_t document;
  json_t root = json_open(&document, source, WORLD_VERSION, &world->arena, problems);
  if (root.node && fields_read(&root, WORLD_FIELDS, NULL, world)) {
    json_t zones = json_member(&root, "zones");
    world->zones = fields_read_list(&zones, ZONE_FIELDS, NULL, sizeof(zone_t), WORLD_MAX_ZONES,
                                    &world->zone_count);
    if (!world_room_number(world, world->start)) {
      json_report(&root, "starts in \"%s\", which no zone lists", world->start);
    }
  }
  return json_close(&document);
}

void world_free(world_t *world) { arena_free(&world->arena); }

bool world_has_sample(const world_t *world, const char *room) {
  for (int i = 0; i < world->samples.count; i++) {
    if (strcasecmp(world->samples.names[i], room) == 0) {
      return true;
    }
  }
  return false;
}

int world_room_number(const world_t *world, const char *room) {
  int number = 1;
  for (const zone_t *zone = world->zones; zone < world->zones + world->zone_count; zone++) {
    for (int i = 0; i < zone->rooms.count; i++, number++) {
      if (strcasecmp(zone->rooms.names[i], room) == 0) {
        return number;
      }
    }
  }
  return 0;
}
