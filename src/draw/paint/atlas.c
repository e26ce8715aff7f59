#include "draw/paint/atlas.h"

#include <stdlib.h>
#include <string.h>

enum { ATLAS_VERSION = 1 };

static float number(const cJSON *list, int index) {
  return (float)cJSON_GetNumberValue(cJSON_GetArrayItem(list, index));
}

static void read_sprites(atlas_t *atlas, atlas_slot_t slot, const json_t *table) {
  sprite_t *sprites = ARENA_ARRAY(&atlas->arena, sprite_t, cJSON_GetArraySize(table->node));
  point_t size = point_of(atlas->size);
  JSON_EACH (entry, table) {
    point_t corner = {number(entry.node, 0), number(entry.node, 1)};
    point_t extent = {number(entry.node, 2), number(entry.node, 3)};
    point_t pivot = {number(entry.node, 4), number(entry.node, 5)};
    point_t far = point_add(corner, extent);
    sprites[atlas->sprite_count++] =
        (sprite_t){arena_copy_text(&atlas->arena, entry.key),
                   slot,
                   {-pivot.x, -pivot.y, extent.x - pivot.x, extent.y - pivot.y},
                   {corner.x / size.x, corner.y / size.y, far.x / size.x, far.y / size.y}};
  }
  atlas->sprites = sprites;
}

static void read_inks(atlas_t *atlas, const json_t *table) {
  named_ink_t *inks = ARENA_ARRAY(&atlas->arena, named_ink_t, cJSON_GetArraySize(table->node));
  JSON_EACH (entry, table) {
    unsigned long rgb = strtoul(entry.node->valuestring + 1, NULL, 16);
    inks[atlas->ink_count++] =
        (named_ink_t){arena_copy_text(&atlas->arena, entry.key),
                      {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255}};
  }
  atlas->inks = inks;
}

bool atlas_load(atlas_t *atlas, atlas_slot_t slot, const char *assets, const char *name,
                problems_t *problems) {
  arena_free(&atlas->arena);
  *atlas = (atlas_t){0};
  if (strchr(name, '/')) { // a stranger's stage must not name any other file
    problems_add(problems, "art", WHOLE_FILE, cause_no_such_zone(name));
    return false;
  }
  asset_path_t path = asset_path(assets, "art/", name);
  source_t source;
  if (!source_read(&source, path.text, &atlas->arena, problems)) {
    return false;
  }
  json_document_t document;
  json_t root = json_open(&document, source, ATLAS_VERSION, &atlas->arena, problems);
  if (root.node) {
    json_t size = json_member(&root, "size");
    json_t sprites = json_member(&root, "sprites");
    json_t inks = json_member(&root, "inks");
    atlas->name = arena_copy_text(&atlas->arena, name);
    atlas->size = (vec_t){(int)number(size.node, 0), (int)number(size.node, 1)};
    read_sprites(atlas, slot, &sprites);
    read_inks(atlas, &inks);
    area_t flat = atlas_sprite(atlas, "flat")->texture;
    atlas->flat = (point_t){(flat.left + flat.right) / 2, (flat.top + flat.bottom) / 2};
  }
  return json_close(&document);
}

const sprite_t *atlas_sprite(const atlas_t *atlas, const char *name) {
  for (int i = 0; i < atlas->sprite_count; i++) {
    if (strcmp(atlas->sprites[i].name, name) == 0) {
      return &atlas->sprites[i];
    }
  }
  return NULL;
}

const ink_t *atlas_ink(const atlas_t *atlas, const char *name) {
  for (int i = 0; i < atlas->ink_count; i++) {
    if (strcmp(atlas->inks[i].name, name) == 0) {
      return &atlas->inks[i].ink;
    }
  }
  return NULL;
}
