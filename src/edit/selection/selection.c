#include "edit/selection/selection.h"

#include "edit/selection/floating.h"

#include <string.h>

void selection_clear(editor_t *editor) { memset(&editor->selection, 0, sizeof editor->selection); }

void selection_choose(editor_t *editor, list_t list, int index) {
  selection_clear(editor);
  if (index >= 0 && index < STAGE_MAX_SCENERY && draft_item(editor_room(editor), list, index)) {
    editor->selection.has[list][index] = true;
  }
}

static bool is_selected_end(const editor_t *editor, const cJSON *wire, const char *end) {
  listed_t thing = thing_find(editor_room(editor), text_in(wire, end));
  return thing.item && editor->selection.has[LIST_THINGS][thing.index];
}

bool selection_takes_along(const editor_t *editor, list_t list, listed_t each) {
  return list == LIST_WIRES ? is_selected_end(editor, each.item, "from") &&
                                  is_selected_end(editor, each.item, "to")
                            : editor->selection.has[list][each.index];
}

void selection_choose_area(editor_t *editor, rect_t cells) {
  cJSON *room = editor_room(editor);
  grid_t grid = grid_of(room);
  selection_clear(editor);
  cells = rect_intersection(cells, grid_cells(&grid));
  if (cells.w <= 0 || cells.h <= 0) {
    return;
  }
  editor->selection.cells = cells;
  rect_t area = rect_of_cells(cells);
  bool whole = cells.w == grid.size.x && cells.h == grid.size.y;
  EACH_PLACED_LIST (list) {
    EACH_ITEM (each, room, list) {
      rect_t box = item_box(editor, room, list, each.item);
      editor->selection.has[list][each.index] = whole || rect_contains(area, rect_centre(box));
    }
  }
}

int selection_count(const editor_t *editor) {
  int count = 0;
  for (list_t list = 0; list < LIST_COUNT; list++) {
    EACH_SELECTED (each, editor, list) {
      count++;
    }
  }
  return count;
}

found_t selection_only(const editor_t *editor) {
  bool is_alone = !editor->selection.cells.w && selection_count(editor) == 1;
  for (list_t list = 0; list < LIST_COUNT && is_alone; list++) {
    EACH_SELECTED (each, editor, list) {
      return (found_t){list, each.index, each.item};
    }
  }
  return (found_t){.index = NONE};
}

rect_t selection_box(const editor_t *editor) {
  if (editor->selection.cells.w) {
    return rect_of_cells(editor->selection.cells);
  }
  rect_t all = {0};
  EACH_PLACED_LIST (list) {
    EACH_SELECTED (each, editor, list) {
      rect_t box = item_box(editor, editor_room(editor), list, each.item);
      all = all.w ? rect_union(all, box) : box;
    }
  }
  return all;
}

void selection_delete(editor_t *editor) {
  cJSON *room = editor_room(editor);
  floating_remove(editor);
  for (list_t list = LIST_WIRES; list < LIST_COUNT; list++) {
    for (int i = cJSON_GetArraySize(draft_list(room, list)) - 1; i >= 0; i--) {
      if (editor->selection.has[list][i]) {
        cJSON_DeleteItemFromArray(draft_list(room, list), i);
      }
    }
  }
  things_remove(room, editor->selection.has[LIST_THINGS]);
  selection_clear(editor);
}

static void move_items(editor_t *editor, motion_t motion) {
  cJSON *room = editor_room(editor);
  for (list_t list = 0; list <= LIST_SCENERY; list++) {
    EACH_ITEM (each, room, list) {
      if (selection_takes_along(editor, list, each)) {
        item_move(room, list, each.item, motion);
      }
    }
  }
}

int selection_pitch(const editor_t *editor, bool fine) {
  if (editor->selection.cells.w) {
    return CELL;
  }
  EACH_SELECTED (thing, editor, LIST_THINGS) {
    return fine ? CELL / 2 : CELL;
  }
  return SCENERY_PITCH;
}

void selection_move(editor_t *editor, vec_t by) {
  if (!by.x && !by.y) {
    return;
  }
  move_items(editor, motion_by(by));
  floating_move(editor, cell_of(by));
}

void selection_flip(editor_t *editor, bool across) {
  rect_t box = selection_box(editor);
  move_items(editor, across ? (motion_t){{-1, 1}, {box.x + rect_right(box), 0}}
                            : (motion_t){{1, -1}, {0, box.y + rect_bottom(box)}});
  floating_mirror(editor, across);
}
