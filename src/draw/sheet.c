#include "draw/sheet.h"

#include <stdlib.h>
#include <string.h>

enum { SHEET_VERSION = 1 };

static float number(const cJSON *list, int index) {
  return (float)cJSON_GetNumberValue(cJSON_GetArrayItem(list, index));
}

static void read_sprites(sheet_t *sheet, sheet_slot_t slot, const json_t *table) {
  sprite_t *sprites = ARENA_ARRAY(&sheet->arena, sprite_t, cJSON_GetArraySize(table->node));
  point_t size = point_of(sheet->size);
  JSON_EACH (entry, table) {
    point_t corner = {number(entry.node, 0), number(entry.node, 1)};
    point_t extent = {number(entry.node, 2), number(entry.node, 3)};
    point_t pivot = {number(entry.node, 4), number(entry.node, 5)};
    point_t far = point_add(corner, extent);
    sprites[sheet->sprite_count++] =
        (sprite_t){arena_copy_text(&sheet->arena, entry.key),
                   slot,
                   {-pivot.x, -pivot.y, extent.x - pivot.x, extent.y - pivot.y},
                   {corner.x / size.x, corner.y / size.y, far.x / size.x, far.y / size.y}};
  }
  sheet->sprites = sprites;
}

static void read_inks(sheet_t *sheet, const json_t *table) {
  named_ink_t *inks = ARENA_ARRAY(&sheet->arena, named_ink_t, cJSON_GetArraySize(table->node));
  JSON_EACH (entry, table) {
    unsigned long rgb = strtoul(entry.node->valuestring + 1, NULL, 16);
    inks[sheet->ink_count++] =
        (named_ink_t){arena_copy_text(&sheet->arena, entry.key),
                      {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255}};
  }
  sheet->inks = inks;
}

bool sheet_load(sheet_t *sheet, sheet_slot_t slot, const char *assets, const char *name,
                problems_t *problems) {
  arena_free(&sheet->arena);
  *sheet = (sheet_t){0};
  if (strchr(name, '/')) { // a stranger's stage must not name any other file
    problems_add(problems, "art", "", "there is no zone \"%s\"", name);
    return false;
  }
  asset_path_t path = asset_path(assets, "art/", name);
  source_t source;
  if (!source_read(&source, path.text, &sheet->arena, problems)) {
    return false;
  }
  json_document_t document;
  json_t root = json_open(&document, source, SHEET_VERSION, &sheet->arena, problems);
  if (root.node) {
    json_t size = json_member(&root, "size");
    json_t sprites = json_member(&root, "sprites");
    json_t inks = json_member(&root, "inks");
    sheet->name = arena_copy_text(&sheet->arena, name);
    sheet->size = (vec_t){(int)number(size.node, 0), (int)number(size.node, 1)};
    read_sprites(sheet, slot, &sprites);
    read_inks(sheet, &inks);
    area_t flat = sheet_sprite(sheet, "flat")->texture;
    sheet->flat = (point_t){(flat.left + flat.right) / 2, (flat.top + flat.bottom) / 2};
  }
  return json_close(&document);
}

const sprite_t *sheet_sprite(const sheet_t *sheet, const char *name) {
  for (int i = 0; i < sheet->sprite_count; i++) {
    if (strcmp(sheet->sprites[i].name, name) == 0) {
      return &sheet->sprites[i];
    }
  }
  return NULL;
}

const ink_t *sheet_ink(const sheet_t *sheet, const char *name) {
  for (int i = 0; i < sheet->ink_count; i++) {
    if (strcmp(sheet->inks[i].name, name) == 0) {
      return &sheet->inks[i].ink;
    }
  }
  return NULL;
}
