#include "edit/state/brush.h"

#include "draw/scenery/scenery.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_LENGTH = 4 * CELL };

const char *const BRUSH_GROUP_NAMES[] = {"tile", "kind", "art", "trimming", NULL};
const char *const TRIMMING_NAMES[] = {"ribbon", "cord", "digits", NULL};

brush_t brush_named(brush_group_t group, const char *name) {
  brush_t brush = {group, group == BRUSH_ART ? 0 : NONE};
  snprintf(brush.name, sizeof brush.name, "%s", name);
  for (int tile = TILE_COUNT - 1; tile >= 0 && group == BRUSH_TILE; tile--) {
    brush.index = strcmp(TILES[tile].name, name) == 0 ? tile : brush.index;
  }
  if (group == BRUSH_THING || group == BRUSH_TRIMMING) {
    brush.index = find_name(group == BRUSH_THING ? KIND_NAMES : TRIMMING_NAMES, name);
  }
  return brush;
}

cJSON *brush_scenery(const brush_t *brush, const art_t *art, vec_t from, vec_t to) {
  cJSON *piece = cJSON_CreateObject();
  if (brush->group == BRUSH_ART || strcmp(brush->name, "digits") == 0) {
    bool is_art = brush->group == BRUSH_ART;
    put_text(piece, is_art ? "art" : "digits", is_art ? brush->name : "01");
    put_value(piece, "at", json_of_cells(to));
    if (!is_art || !atlas_sprite(&art->atlases[ATLAS_ZONE], brush->name)) {
      put_value(piece, "layer", cJSON_CreateNumber(SIGN_LAYER));
    }
  } else {
    cJSON_AddItemToArray(list_in(piece, brush->name), json_of_cells(from));
    cJSON_AddItemToArray(
        list_in(piece, brush->name),
        json_of_cells(vec_equal(from, to) ? vec_add(to, (vec_t){FIRST_LENGTH, 0}) : to));
  }
  return piece;
}
