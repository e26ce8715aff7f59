#include "edit/tools/drag.h"

#include "edit/document/place.h"
#include "edit/document/rooms.h"
#include "edit/editor/editor.h"
#include "edit/editor/preview.h"
#include "edit/selection/selection.h"

enum { MOUSE_REACH = 11, FINGER_REACH = 28 };

static vec_t snapped(vec_t point, int pitch) {
  return (vec_t){floor_div(point.x + pitch / 2, pitch) * pitch,
                 floor_div(point.y + pitch / 2, pitch) * pitch};
}

float drag_reach(const editor_t *editor) {
  float reach = editor->by_finger ? FINGER_REACH : MOUSE_REACH;
  return reach * editor_camera_hairline(&editor->camera);
}

bool drag_reaches(const editor_t *editor, vec_t place) {
  return point_length(point_of(vec_sub(place, editor->pointer))) <= drag_reach(editor);
}

rect_t drag_cells(const editor_t *editor) {
  vec_t from = cell_of(editor->drag.kind ? editor->drag.from : editor->pointer);
  vec_t to = cell_of(editor->pointer);
  return rect_union((rect_t){from.x, from.y, 1, 1}, (rect_t){to.x, to.y, 1, 1});
}

void drag_set_handle(const editor_t *editor, list_t list, const handle_t *handle) {
  int pitch = handle->extent.x && !editor->drag.fine ? CELL : CELL / 2;
  vec_t corner = vec_sub(editor->pointer, vec_scale(handle->extent, 1, 2));
  set_pixels(handle->pair, snapped(corner, list == LIST_SCENERY ? SCENERY_PITCH : pitch));
}

void drag_erase(editor_t *editor, list_t list) {
  selection_choose(editor, list, item_at(editor, list, editor->pointer).index);
  selection_delete(editor);
}

static void size_thing(editor_t *editor, cJSON *thing) {
  int pitch = selection_pitch(editor, editor->drag.fine);
  rect_t box = thing_box(editor_room(editor), thing);
  vec_t size = snapped(vec_sub(editor->pointer, (vec_t){box.x, box.y}), pitch);
  thing_set_box(editor_room(editor), thing,
                (rect_t){box.x, box.y, int_max(size.x, pitch), int_max(size.y, pitch)});
}

static void redo_drag(editor_t *editor) {
  const drag_t *drag = &editor->drag;
  cJSON *room = cJSON_Duplicate(drag->before, true);
  cJSON_ReplaceItemInArray(editor_rooms(editor), editor->room, room);
  editor->selection.cells = drag->cells_before;
  grid_t grid = grid_of(room);
  found_t only = selection_only(editor);
  if (drag->kind == DRAG_RECTANGLE) {
    grid_set_area(&grid, rect_intersection(drag_cells(editor), grid_cells(&grid)), drag->symbol);
  } else if (drag->kind == DRAG_PLACE && editor->brush.group == BRUSH_THING) {
    selection_choose(editor, LIST_THINGS,
                     thing_place(room, editor->brush.index, drag_cells(editor)));
  } else if (drag->kind == DRAG_PLACE) {
    cJSON *piece = brush_scenery(&editor->brush, &editor->art, snapped(drag->from, SCENERY_PITCH),
                                 snapped(editor->pointer, SCENERY_PITCH));
    selection_choose(editor, LIST_SCENERY, draft_add(room, LIST_SCENERY, piece));
  } else if (drag->kind == DRAG_MOVE) {
    selection_move(
        editor, snapped(vec_sub(editor->pointer, drag->from), selection_pitch(editor, drag->fine)));
  } else if (drag->kind == DRAG_HANDLE) {
    handles_t handles = handles_of(room, only.list, only.item);
    drag_set_handle(editor, only.list, &handles.all[drag->which]);
  } else if (drag->kind == DRAG_SIZE) {
    size_thing(editor, only.item);
  } else {
    vec_t size = cell_of(snapped(editor->pointer, CELL));
    room_resize(room, (rect_t){0, 0, size.x, size.y});
  }
}

static void act(editor_t *editor) {
  drag_t *drag = &editor->drag;
  cJSON *was = cJSON_Duplicate(editor_room(editor), true);
  if (drag->kind >= DRAG_RECTANGLE) {
    redo_drag(editor);
  } else if (drag->kind == DRAG_STROKE) {
    grid_t grid = grid_of(editor_room(editor));
    grid_set_line(&grid, cell_of(drag->last), cell_of(editor->pointer), drag->symbol);
  } else if (drag->kind == DRAG_ERASE) {
    drag_erase(editor, drag->which);
  }
  drag->last = editor->pointer;
  if (!editor_is_within_limits(editor)) {
    editor_take_back(editor);
  } else if (!cJSON_Compare(was, editor_room(editor), false)) {
    preview_refresh(editor);
  }
  cJSON_Delete(was);
}

void drag_begin(editor_t *editor) {
  drag_t *drag = &editor->drag;
  if (drag->kind >= DRAG_RECTANGLE) {
    drag->before = cJSON_Duplicate(editor_room(editor), true);
    drag->cells_before = editor->selection.cells;
  }
  if (drag->kind == DRAG_ERASE) {
    preview_refresh(editor);             // the press has taken the first
  } else if (drag->kind <= DRAG_PLACE) { // the others wait for the pointer to move
    act(editor);
  }
}

void drag_follow(editor_t *editor) {
  if (editor->drag.kind && !vec_equal(editor->pointer, editor->drag.last)) {
    act(editor);
  }
}
