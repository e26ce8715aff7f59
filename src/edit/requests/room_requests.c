#include "edit/requests/room_requests.h"

#include "base/layout.h"
#include "edit/document/flags.h"
#include "edit/document/place.h"
#include "edit/document/rooms.h"
#include "edit/editor/naming.h"
#include "edit/editor/typing.h"
#include "edit/selection/clipboard.h"
#include "edit/selection/selection.h"

#include <stdlib.h>
#include <string.h>

void request_select_all(editor_t *editor) {
  editor->tool = TOOL_SELECT;
  selection_choose_area(editor, (rect_t){0, 0, STAGE_MAX_SIDE, STAGE_MAX_SIDE});
}

void request_nudge(editor_t *editor, int x, int y, bool fine) {
  vec_t way = {int_sign(x), int_sign(y)};
  selection_move(editor, vec_scale(way, selection_pitch(editor, fine), 1));
}

char *request_copy(editor_t *editor) {
  cJSON *clip = clipboard_copy(editor);
  return clip ? json_layout(clip) : NULL;
}

void request_paste(editor_t *editor, const char *text) {
  rect_t beside = selection_box(editor);
  vec_t at = editor->has_pointer ? editor->pointer : (vec_t){rect_right(beside), beside.y};
  if (clipboard_paste(editor, text, cell_of(at))) {
    editor->tool = TOOL_SELECT;
  }
}

static void set_field(editor_t *editor, cJSON *object, form_t form, const char *key,
                      const char *typed) {
  const field_t *field = object ? form_field(&form, key) : NULL;
  if (!field) {
    return;
  }
  if (strcmp(field->key, "at") == 0 || strcmp(field->key, "size") == 0) {
    thing_loosen(editor_room(editor), object);
  }
  cJSON *value = field_value_of(field, typed);
  const char *name = cJSON_IsString(value) ? value->valuestring : "";
  if (key_sets_flag(field->key)) {
    flags_follow(editor_rooms(editor), text_in(object, field->key), name);
  } else if (strcmp(field->key, "choice") == 0 ||
             (strcmp(field->key, "id") == 0 && (*name || field->required))) {
    naming_rename(editor, object, name);
    cJSON_Delete(value);
    return;
  }
  put_value(object, field->key,
            value || !field_is_essential(&form, field) ? value : field_first_value(field));
}

void request_set(editor_t *editor, bool of_room, int step, const char *key, const char *typed,
                 bool typing) {
  entry_t entry = typing_begin_entry(editor, of_room, step, key);
  found_t only = selection_only(editor);
  if (step != NONE) {
    cJSON *command = cJSON_GetArrayItem(cJSON_GetObjectItem(only.item, "commands"), step);
    set_field(editor, command, form_of_command(command), key, typed);
  } else if (of_room) {
    set_field(editor, editor_room(editor), form_of_room(), key, typed);
  } else {
    set_field(editor, only.item, form_of_item(only.list, only.item), key, typed);
  }
  typing_commit_entry(editor, &entry, typing);
}

static void set_cells(editor_t *editor, rect_t cells) {
  selection_clear(editor);
  room_resize(editor_room(editor), cells);
}

static int typed_length(const char *typed, int otherwise) {
  long length = typed ? strtol(typed, NULL, 10) : 0;
  return length > 0 ? (int)length : otherwise;
}

void request_resize(editor_t *editor, const char *columns, const char *rows) {
  vec_t size = grid_of(editor_room(editor)).size;
  set_cells(editor, (rect_t){0, 0, typed_length(columns, size.x), typed_length(rows, size.y)});
}

void request_grow(editor_t *editor, dir_t side, int by) {
  grid_t grid = grid_of(editor_room(editor));
  rect_t cells = rect_extended(grid_cells(&grid), side, by);
  if (int_min(cells.w, cells.h) > 0 && int_max(cells.w, cells.h) <= STAGE_MAX_SIDE) {
    set_cells(editor, cells);
  }
}

void request_add_cutscene(editor_t *editor) {
  selection_choose(editor, LIST_CUTSCENES, cutscene_add(editor_room(editor)));
}

void request_add_command(editor_t *editor, const char *name) {
  found_t only = selection_only(editor);
  if (only.item && only.list == LIST_CUTSCENES) {
    cutscene_add_command(editor_rooms(editor), editor_room(editor), only.item, name);
  }
}

void request_shuffle_command(editor_t *editor, int step, int by) {
  list_shuffle(cJSON_GetObjectItem(selection_only(editor).item, "commands"), step, by);
}
