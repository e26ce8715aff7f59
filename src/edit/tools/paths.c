#include "edit/tools/paths.h"

#include "edit/selection/selection.h"
#include "edit/tools/drag.h"

#include <string.h>

// The selected item's handle that is under the pointer, or NONE.
static int handle_in_reach(const editor_t *editor, handles_t *handles) {
  found_t only = selection_only(editor);
  handles->count = 0;
  if (only.item) {
    *handles = handles_of(editor_room(editor), only.list, only.item);
  }
  for (int i = handles->count - 1; i >= 0; i--) {
    if (drag_reaches(editor, handle_middle(&handles->all[i]))) {
      return i;
    }
  }
  return NONE;
}

bool paths_grip(editor_t *editor) {
  handles_t handles;
  editor->drag.which = handle_in_reach(editor, &handles);
  return editor->drag.which != NONE;
}

void paths_remove_point(editor_t *editor) {
  handles_t handles;
  int which = handle_in_reach(editor, &handles);
  if (which == NONE || handles.all[which].field->type != FIELD_PATH) {
    return;
  }
  const handle_t *handle = &handles.all[which];
  cJSON *item = selection_only(editor).item;
  cJSON *path = cJSON_GetObjectItem(item, handle->field->key);
  cJSON_Delete(cJSON_DetachItemViaPointer(path, handle->pair));
  if (!path->child && !handle->field->required) {
    put_value(item, handle->field->key, NULL);
  }
}

// Its first path, or else a point such as a launcher's target.
static const field_t *drawable_field(found_t found) {
  form_t form = form_of_item(found.list, found.item);
  const field_t *point = NULL;
  for (int i = 0; i < form.count && found.item; i++) {
    const field_t *field = form.fields[i];
    bool is_there = found.list != LIST_SCENERY || cJSON_HasObjectItem(found.item, field->key);
    if (field->type == FIELD_PATH && is_there) {
      return field;
    }
    bool is_target = field->type == FIELD_POINT && found.list == LIST_THINGS &&
                     strcmp(field->key, "at") != 0 && strcmp(field->key, "size") != 0;
    point = is_target && !point ? field : point;
  }
  return point;
}

void paths_add_point(editor_t *editor) {
  found_t only = selection_only(editor);
  found_t under = item_at(editor, LIST_THINGS, editor->pointer);
  const field_t *field = drawable_field(only);
  if (under.item != only.item && drawable_field(under) &&
      (!field || drawable_field(under)->type == FIELD_PATH)) {
    selection_choose(editor, under.list, under.index);
  } else if (field) {
    handle_t handle = {json_of_cells((vec_t){0}), field,
                       handle_extent(editor_room(editor), only.list, only.item, field)};
    drag_set_handle(editor, only.list, &handle);
    if (field->type == FIELD_PATH) {
      cJSON_AddItemToArray(list_in(only.item, field->key), handle.pair);
    } else {
      put_value(only.item, field->key, handle.pair);
    }
  } else {
    editor->notice = "no-path";
  }
}
