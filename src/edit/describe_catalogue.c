#include "edit/describe.h"

#include "replay/mechanics.h"

#include <string.h>

// The palette's shelves, from the bottom up, so that a new kind is on the last.
enum { OTHERS, DANGERS, MACHINES, SIGNALS, BASICS, SHELF_COUNT };

static const char *const SHELF_NAMES[] = {"others", "dangers", "machines", "signals", "basics"};

static const int SHELVES[KIND_COUNT] = {
    [KIND_START] = BASICS,    [KIND_EXIT] = BASICS,       [KIND_CHECKPOINT] = BASICS,
    [KIND_BUTTON] = BASICS,   [KIND_DOOR] = BASICS,       [KIND_CUBE] = BASICS,
    [KIND_SENSOR] = SIGNALS,  [KIND_SWITCH] = SIGNALS,    [KIND_TIMER] = SIGNALS,
    [KIND_GATE] = SIGNALS,    [KIND_LASER] = SIGNALS,     [KIND_RECEIVER] = SIGNALS,
    [KIND_PORTAL] = MACHINES, [KIND_PAINT] = MACHINES,    [KIND_GEL_DISPENSER] = MACHINES,
    [KIND_ROPE] = MACHINES,   [KIND_FIZZLER] = MACHINES,  [KIND_LAUNCHER] = MACHINES,
    [KIND_BRIDGE] = MACHINES, [KIND_PLATFORM] = MACHINES, [KIND_CUBE_DISPENSER] = MACHINES,
    [KIND_BOSS] = DANGERS,    [KIND_CRUSHER] = DANGERS,   [KIND_CRUMBLING] = DANGERS,
    [KIND_WALKER] = DANGERS,  [KIND_FLYER] = DANGERS,     [KIND_TURRET] = DANGERS,
};

static cJSON *shelved_kinds(void) {
  cJSON *shelves = cJSON_CreateObject();
  for (int shelf = SHELF_COUNT - 1; shelf >= 0; shelf--) {
    for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
      if (SHELVES[kind] == shelf) {
        list_add_text(list_in(shelves, SHELF_NAMES[shelf]), KIND_NAMES[kind]);
      }
    }
  }
  return shelves;
}

// The atlas that every zone shares is mostly parts of things, of no use by themselves.
static bool is_scenery(const atlas_t *atlas, const char *name) {
  if (strcmp(atlas->name, "play") != 0) {
    return strcmp(name, "flat") != 0;
  }
  return strstr(name, "sign-") == name || strstr(name, "ability-") == name ||
         strcmp(name, "halftone") == 0;
}

static void add_sprites(cJSON *list, const atlas_t *atlas) {
  point_t size = point_of(atlas->size);
  for (const sprite_t *sprite = atlas->sprites; sprite < atlas->sprites + atlas->sprite_count;
       sprite++) {
    if (!is_scenery(atlas, sprite->name)) {
      continue;
    }
    area_t part = sprite->texture;
    cJSON *json = json_append_object(list);
    put_text(json, "name", sprite->name);
    put_text(json, "sheet", atlas->name);
    put_value(json, "crop",
              cJSON_CreateFloatArray((float[]){part.left * size.x, part.top * size.y,
                                               (part.right - part.left) * size.x,
                                               (part.bottom - part.top) * size.y},
                                     4));
  }
}

cJSON *describe_catalogue(const editor_t *editor) {
  cJSON *json = cJSON_CreateObject();
  for (tile_t tile = 0; tile < TILE_COUNT; tile++) {
    if (tile_of_symbol(TILES[tile].symbol) == tile) {
      list_add_text(list_in(json, "tiles"), TILES[tile].name);
    }
  }
  put_value(json, "kinds", shelved_kinds());
  put_value(json, "trimmings", list_of_names(TRIMMING_NAMES));
  add_sprites(list_in(json, "art"), &editor->art.atlases[ATLAS_ZONE]);
  add_sprites(list_in(json, "sharedArt"), &editor->art.atlases[ATLAS_PLAY]);
  for (const command_form_t *form = COMMAND_FORMS; form->fields; form++) {
    list_add_text(list_in(json, "commands"), form->fields[0].key);
  }
  put_value(json, "mechanics", list_of_names(MECHANIC_NAMES));
  return json;
}

cJSON *describe_campaign(const editor_t *editor) {
  const world_t *world = &editor->game->campaign.world;
  cJSON *zones = cJSON_CreateObject();
  for (const zone_t *zone = world->zones; zone < world->zones + world->zone_count; zone++) {
    put_value(zones, zone->id, json_of_names(zone->rooms));
  }
  put_value(zones, "samples", json_of_names(world->samples));
  return zones;
}
