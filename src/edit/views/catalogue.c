#include "edit/views/catalogue.h"

#include "replay/mechanics.h"

#include <string.h>

static const char *const SHELF_NAMES[] = {[SHELF_OTHERS] = "others",
                                          [SHELF_DANGERS] = "dangers",
                                          [SHELF_MACHINES] = "machines",
                                          [SHELF_SIGNALS] = "signals",
                                          [SHELF_BASICS] = "basics"};

static named_group_list_t shelved_kinds(void) {
  named_group_list_t shelves = {0};
  for (int shelf = COUNT_OF(SHELF_NAMES) - 1; shelf >= 0; shelf--) {
    cJSON *kinds = cJSON_CreateArray();
    for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
      if ((int)KINDS[kind].shelf == shelf) {
        list_add_text(kinds, KIND_NAMES[kind]);
      }
    }
    named_group_append(&shelves, MAKE(named_group, SHELF_NAMES[shelf], kinds));
  }
  return shelves;
}

// The atlas that every zone shares is mostly parts of things, of no use by themselves.
static bool is_scenery(const atlas_t *atlas, const char *name) {
  return strcmp(atlas->name, "play") != 0 || strstr(name, "sign-") == name ||
         strstr(name, "ability-") == name || strcmp(name, "halftone") == 0;
}

static sprite_view_list_t sprites_of(const atlas_t *atlas) {
  sprite_view_list_t list = {0};
  for (const sprite_t *sprite = atlas->sprites; sprite < atlas->sprites + atlas->sprite_count;
       sprite++) {
    if (is_scenery(atlas, sprite->name)) {
      rect_t box = sprite->box;
      crop_t crop = {(float)box.x, (float)box.y, (float)box.w, (float)box.h};
      sprite_view_append(&list, MAKE(sprite_view, sprite->name, atlas->name, crop));
    }
  }
  return list;
}

catalogue_t catalogue_of(const editor_t *editor) {
  cJSON *tiles = cJSON_CreateArray();
  for (tile_t tile = 0; tile < TILE_COUNT; tile++) {
    if (tile_of_symbol(TILES[tile].symbol) == tile) {
      list_add_text(tiles, TILES[tile].name);
    }
  }
  cJSON *commands = cJSON_CreateArray();
  for (const command_form_t *form = COMMAND_FORMS; form->fields; form++) {
    list_add_text(commands, form->fields[0].key);
  }
  return MAKE(catalogue, .tiles = tiles, .shelves = shelved_kinds(),
              .trimmings = list_of_names(TRIMMING_NAMES),
              .art = sprites_of(&editor->art.atlases[ATLAS_ZONE]),
              .shared_art = sprites_of(&editor->art.atlases[ATLAS_PLAY]), .commands = commands,
              .mechanics = list_of_names(MECHANIC_NAMES));
}

campaign_rooms_t campaign_rooms_of(const editor_t *editor) {
  const world_t *world = &editor->game->campaign.world;
  named_group_list_t zones = {0};
  for (const zone_t *zone = world->zones; zone < world->zones + world->zone_count; zone++) {
    named_group_append(&zones, MAKE(named_group, zone->id, json_of_names(zone->rooms)));
  }
  named_group_append(&zones, MAKE(named_group, "samples", json_of_names(world->samples)));
  return MAKE(campaign_rooms, zones);
}
