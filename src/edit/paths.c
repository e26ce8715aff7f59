#include "edit/paths.h"

#include "edit/drag.h"
#include "edit/selection.h"

#include <string.h>

// The selected item's spot that is under the pointer, or NONE.
static int spot_in_reach(const editor_t *editor, spots_t *spots) {
  found_t only = selection_only(editor);
  spots->count = 0;
  if (only.item) {
    *spots = spots_of(editor_room(editor), only.list, only.item);
  }
  for (int i = spots->count - 1; i >= 0; i--) {
    if (drag_reaches(editor, spot_middle(&spots->all[i]))) {
      return i;
    }
  }
  return NONE;
}

bool paths_grip(editor_t *editor) {
  spots_t spots;
  editor->drag.which = spot_in_reach(editor, &spots);
  return editor->drag.which != NONE;
}

void paths_remove_point(editor_t *editor) {
  spots_t spots;
  int which = spot_in_reach(editor, &spots);
  if (which == NONE || spots.all[which].field->type != FIELD_PATH) {
    return;
  }
  const spot_t *spot = &spots.all[which];
  cJSON *item = selection_only(editor).item;
  cJSON *path = cJSON_GetObjectItem(item, spot->field->key);
  cJSON_Delete(cJSON_DetachItemViaPointer(path, spot->pair));
  if (!path->child && !spot->field->required) {
    put_value(item, spot->field->key, NULL);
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
    spot_t spot = {json_of_cells((vec_t){0}), field,
                   spot_extent(editor_room(editor), only.list, only.item, field)};
    drag_set_spot(editor, only.list, &spot);
    if (field->type == FIELD_PATH) {
      cJSON_AddItemToArray(list_in(only.item, field->key), spot.pair);
    } else {
      put_value(only.item, field->key, spot.pair);
    }
  } else {
    editor->notice = "no-path";
  }
}
