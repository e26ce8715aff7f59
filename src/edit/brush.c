#include "edit/brush.h"

#include "edit/items.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_LENGTH = 4 * CELL };

void brush_take(editor_t *editor, brush_group_t group, const char *name) {
  brush_t brush = {group, group == BRUSH_ART ? 0 : NONE};
  snprintf(brush.name, sizeof brush.name, "%s", name);
  for (int tile = TILE_COUNT - 1; tile >= 0 && group == BRUSH_TILE; tile--) {
    brush.index = strcmp(TILES[tile].name, name) == 0 ? tile : brush.index;
  }
  if (group == BRUSH_THING || group == BRUSH_TRIMMING) {
    brush.index = find_name(group == BRUSH_THING ? KIND_NAMES : TRIMMING_NAMES, name);
  }
  if (brush.index == NONE) {
    return;
  }
  editor->brush = brush;
  bool keeps_tool =
      group == BRUSH_TILE && (editor->tool == TOOL_RECTANGLE || editor->tool == TOOL_FILL);
  editor->tool = keeps_tool ? editor->tool : TOOL_PAINT;
}

void brush_pick(editor_t *editor) {
  grid_t grid = grid_of(editor_room(editor));
  tile_t tile = tile_of_symbol(grid_get(&grid, cell_of(editor->pointer)));
  int kind = thing_kind(item_at(editor, LIST_THINGS, editor->pointer).item);
  const char *art = text_in(item_at(editor, LIST_SCENERY, editor->pointer).item, "art");
  if (tile == TILE_OPEN && kind != NONE) {
    brush_take(editor, BRUSH_THING, KIND_NAMES[kind]);
  } else if (tile == TILE_OPEN && *art) {
    brush_take(editor, BRUSH_ART, art);
  } else {
    brush_take(editor, BRUSH_TILE, TILES[tile].name);
  }
}

cJSON *brush_scenery(const editor_t *editor, vec_t from, vec_t to) {
  const brush_t *brush = &editor->brush;
  cJSON *piece = cJSON_CreateObject();
  if (brush->group == BRUSH_ART || strcmp(brush->name, "digits") == 0) {
    bool is_art = brush->group == BRUSH_ART;
    put_text(piece, is_art ? "art" : "digits", is_art ? brush->name : "01");
    put_value(piece, "at", json_of_cells(to));
    if (!is_art || !atlas_sprite(&editor->art.atlases[ATLAS_ZONE], brush->name)) {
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
