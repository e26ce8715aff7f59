// Requests about the room: its selection, its properties and its cutscenes.

#include "base/layout.h"
#include "edit/call.h"
#include "edit/clipboard.h"
#include "edit/faults.h"
#include "edit/flags.h"
#include "edit/naming.h"
#include "edit/place.h"
#include "edit/rooms.h"
#include "edit/selection.h"

#include <stdlib.h>
#include <string.h>

static void choose(call_t *call) {
  selection_choose(call->editor, call_choice(call, "list", LIST_NAMES), call_int(call, "index"));
}

static void choose_all(call_t *call) {
  call->editor->tool = TOOL_SELECT;
  selection_choose_area(call->editor, (rect_t){0, 0, STAGE_MAX_SIDE, STAGE_MAX_SIDE});
}

static void choose_faulty(call_t *call) { faults_select_all(call->editor); }
static void go_to_fault(call_t *call) { faults_go_to(call->editor, call_int(call, "index")); }
static void erase(call_t *call) { selection_delete(call->editor); }
static void flip(call_t *call) { selection_flip(call->editor, call_flag(call, "across")); }

static void nudge(call_t *call) {
  vec_t way = {int_sign(call_int(call, "x")), int_sign(call_int(call, "y"))};
  selection_move(call->editor,
                 vec_scale(way, selection_pitch(call->editor, call_flag(call, "fine")), 1));
}

static void copy(call_t *call) {
  cJSON *clip = clipboard_copy(call->editor);
  call_give_text(call, clip ? json_layout(clip) : NULL);
}

static void paste(call_t *call) {
  editor_t *editor = call->editor;
  rect_t beside = selection_box(editor);
  vec_t at = editor->has_pointer ? editor->pointer : (vec_t){rect_right(beside), beside.y};
  if (clipboard_paste(editor, call_text(call, "text"), cell_of(at))) {
    editor->tool = TOOL_SELECT;
  }
}

static void undo(call_t *call) { editor_undo(call->editor); }
static void redo(call_t *call) { editor_redo(call->editor); }

static void set(call_t *call) {
  editor_t *editor = call->editor;
  found_t only = selection_only(editor);
  cJSON *object = call_flag(call, "ofRoom") ? editor_room(editor) : only.item;
  form_t form = call_flag(call, "ofRoom") ? form_of_room() : form_of_item(only.list, object);
  if (cJSON_HasObjectItem(call->request, "step")) {
    object = cJSON_GetArrayItem(cJSON_GetObjectItem(only.item, "commands"), call_int(call, "step"));
    form = form_of_command(object);
  }
  const field_t *field = object ? form_field(&form, call_text(call, "key")) : NULL;
  if (!field) {
    return;
  }
  if (strcmp(field->key, "at") == 0 || strcmp(field->key, "size") == 0) {
    thing_loosen(editor_room(editor), object);
  }
  cJSON *value = field_value_of(field, call_text(call, "typed"));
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

static void set_cells(call_t *call, rect_t cells) {
  selection_clear(call->editor);
  room_resize(editor_room(call->editor), cells);
}

static int typed_length(const call_t *call, const char *key, int otherwise) {
  long length = strtol(call_text(call, key), NULL, 10);
  return length > 0 ? (int)length : otherwise;
}

static void resize(call_t *call) {
  vec_t size = grid_of(editor_room(call->editor)).size;
  set_cells(call, (rect_t){0, 0, typed_length(call, "columns", size.x),
                           typed_length(call, "rows", size.y)});
}

static void grow(call_t *call) {
  grid_t grid = grid_of(editor_room(call->editor));
  rect_t cells =
      rect_extended(grid_cells(&grid), call_choice(call, "side", DIR_NAMES), call_int(call, "by"));
  if (int_min(cells.w, cells.h) > 0 && int_max(cells.w, cells.h) <= STAGE_MAX_SIDE) {
    set_cells(call, cells);
  }
}

static void add_cutscene(call_t *call) {
  selection_choose(call->editor, LIST_CUTSCENES, cutscene_add(editor_room(call->editor)));
}

static void add_command(call_t *call) {
  found_t only = selection_only(call->editor);
  if (only.item && only.list == LIST_CUTSCENES) {
    cutscene_add_command(editor_rooms(call->editor), editor_room(call->editor), only.item,
                         call_text(call, "name"));
  }
}

static void shuffle_command(call_t *call) {
  list_shuffle(cJSON_GetObjectItem(selection_only(call->editor).item, "commands"),
               call_int(call, "step"), call_int(call, "by"));
}

const request_t EDIT_REQUESTS[] = {
    {"select", choose},
    {"select-all", choose_all},
    {"select-faulty", choose_faulty},
    {"go-to-fault", go_to_fault},
    {"delete", erase, EDITS},
    {"flip", flip, EDITS},
    {"nudge", nudge, EDITS},
    {"copy", copy},
    {"paste", paste, EDITS},
    {"undo", undo},
    {"redo", redo},

    {"set", set, TYPES},
    {"resize", resize, EDITS},
    {"grow", grow, EDITS},
    {"add-cutscene", add_cutscene, EDITS},
    {"add-command", add_command, EDITS},
    {"shuffle-command", shuffle_command, EDITS},
    {0},
};
