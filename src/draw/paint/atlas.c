#include "draw/paint/atlas.h"

#include <stdlib.h>
#include <string.h>

enum { ATLAS_VERSION = 1, SPRITE_NUMBERS = 6, PART_NUMBERS = 4, SHEET_MARGIN = 4 };

static float take_number(const cJSON **item) {
  float number = (float)cJSON_GetNumberValue(*item);
  *item = (*item)->next;
  return number;
}

static point_t take_point(const cJSON **item) {
  float x = take_number(item);
  return (point_t){x, take_number(item)};
}

static area_t area_at(point_t corner, point_t size) {
  return (area_t){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

// The part of the atlas that is inked.
static area_t inked_box(const sprite_t *sprite) {
  return area_part(area_of(sprite->box), area_shares(sprite->frame, sprite->inked));
}

rect_t atlas_sheet_box(const atlas_t *atlas, const sprite_t *sprite) {
  if (sprite->sheet == PLAY_SHEET) {
    return (rect_t){0, 0, atlas->size.x, atlas->size.y};
  }
  area_t inked = inked_box(sprite);
  rect_t box = {(int)roundf(inked.left), (int)roundf(inked.top),
                (int)roundf(inked.right - inked.left), (int)roundf(inked.bottom - inked.top)};
  return rect_grown(box, SHEET_MARGIN, SHEET_MARGIN);
}

// Its place, size and pivot, and then the place and size of each part, if it has any.
static void read_sprite(sprite_t *sprite, atlas_t *atlas, const cJSON *numbers) {
  const cJSON *item = numbers->child;
  vec_t corner = point_floor(take_point(&item));
  point_t size = take_point(&item);
  point_t origin = point_scale(take_point(&item), -1);
  sprite->box = (rect_t){corner.x, corner.y, (int)size.x, (int)size.y};
  sprite->inked = sprite->frame = area_at(origin, size);
  sprite->part_count = (cJSON_GetArraySize(numbers) - SPRITE_NUMBERS) / PART_NUMBERS;
  area_t *parts = ARENA_ARRAY(&atlas->arena, area_t, sprite->part_count);
  for (int i = 0; i < sprite->part_count; i++) {
    point_t at = point_add(origin, take_point(&item));
    parts[i] = area_at(at, take_point(&item));
    sprite->inked = area_including(area_including(i ? sprite->inked : parts[i], at),
                                   (point_t){parts[i].right, parts[i].bottom});
  }
  sprite->parts = parts;
  sprite->texture = area_shares(area_of(atlas_sheet_box(atlas, sprite)), inked_box(sprite));
}

static void read_sprites(atlas_t *atlas, atlas_slot_t slot, const json_t *table) {
  sprite_t *sprites = ARENA_ARRAY(&atlas->arena, sprite_t, cJSON_GetArraySize(table->node));
  JSON_EACH (entry, table) {
    int index = atlas->sprite_count++;
    sprites[index] =
        (sprite_t){.name = arena_copy_text(&atlas->arena, entry.key),
                   .sheet = (uint8_t)(slot == ATLAS_PLAY ? PLAY_SHEET : FIRST_ZONE_SHEET + index)};
    read_sprite(&sprites[index], atlas, entry.node);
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
    const cJSON *sides = size.node->child;
    atlas->size = point_floor(take_point(&sides));
    read_sprites(atlas, slot, &sprites);
    read_inks(atlas, &inks);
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
