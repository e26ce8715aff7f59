// The clipboard can hold anything, so it is checked as a file is.

#include "edit/selection.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

// Gives a thing that is arriving an id that the room has not got, and notes it in its wires.
static void rename_arrival(const cJSON *room, cJSON *clip, cJSON *thing, cJSON *renamed_wires) {
  const char *old = text_in(thing, "id");
  if (!*old) {
    return;
  }
  char id[NAME_SIZE];
  bool taken = thing_find(room, old).item;
  unused_id(draft_list(room, LIST_THINGS), taken ? text_in(thing, "kind") : old, id);
  cJSON *renamed = cJSON_GetArrayItem(renamed_wires, 0);
  EACH_ITEM (wire, clip, LIST_WIRES) {
    for (int end = 0; end < 2; end++) {
      if (strcasecmp(text_in(wire.item, end ? "to" : "from"), old) == 0) {
        put_text(renamed, end ? "to" : "from", id);
      }
    }
    renamed = renamed->next;
  }
  put_text(thing, "id", id);
}

static void add_items(editor_t *editor, cJSON *clip, vec_t cell) {
  cJSON *room = editor_room(editor);
  cJSON *wires = cJSON_Duplicate(draft_list(clip, LIST_WIRES), true);
  for (list_t list = 0; list < LIST_COUNT; list++) {
    EACH_IN (each, list == LIST_WIRES ? wires : draft_list(clip, list)) {
      if (list == LIST_CUTSCENES && find_by_id(draft_list(room, list), text_in(each.item, "id"))) {
        continue;
      }
      cJSON *item = cJSON_Duplicate(each.item, true);
      if (list == LIST_THINGS) {
        rename_arrival(room, clip, item, wires);
      }
      if (list != LIST_CUTSCENES) {
        item_move(clip, list, item, motion_by(vec_scale(cell, CELL, 1)));
      }
      int index = draft_add(room, list, item);
      if ((list == LIST_THINGS || list == LIST_SCENERY) && index < STAGE_MAX_SCENERY) {
        editor->selection.has[list][index] = true;
      }
    }
  }
  cJSON_Delete(wires);
}

bool selection_paste(editor_t *editor, const char *text, vec_t cell) {
  json_document_t document;
  json_t root = json_open(&document, source_of_text("clipboard", text), STAGE_VERSION, NULL,
                          &editor->refusals);
  cJSON *clip = document.root;
  bool has_tiles = cJSON_HasObjectItem(clip, "grid");
  if (root.node && !has_tiles) {
    cJSON_AddItemToArray(list_in(clip, "grid"), cJSON_CreateString("."));
  }
  if (root.node && draft_check_shape(&root)) {
    selection_clear(editor);
    EACH_ITEM (thing, clip, LIST_THINGS) {
      thing_loosen(clip, thing.item);
    }
    grid_t arriving = grid_of(clip);
    grid_t grid = grid_of(editor_room(editor));
    if (has_tiles) {
      cJSON *rows = grid_copy(&arriving, grid_cells(&arriving));
      grid_paste(&grid, rows, cell);
      cJSON_Delete(rows);
      editor->selection.cells = rect_moved(grid_cells(&arriving), cell);
    }
    add_items(editor, clip, cell);
  }
  return json_close(&document);
}
