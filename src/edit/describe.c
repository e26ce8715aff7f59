#include "edit/describe.h"

#include "edit/editor_camera.h"
#include "edit/overlay.h"
#include "edit/selection.h"

enum { MAX_TAGS = 48 };

#define LEAST_TAGGED_ZOOM 0.3F

static void add_selection(cJSON *view, const editor_t *editor) {
  cJSON_AddBoolToObject(view, "hasSelection", editor->selection.cells.w || selection_count(editor));
  found_t only = selection_only(editor);
  if (!only.item) {
    return;
  }
  cJSON *item = describe_form(editor, form_of_item(only.list, only.item), only.item);
  put_value(view, "item", item);
  put_text(item, "list", LIST_NAMES[only.list]);
  cJSON_AddNumberToObject(item, "index", only.index);
  if (only.list == LIST_CUTSCENES) {
    cJSON *commands = list_in(item, "commands");
    EACH_IN (command, cJSON_GetObjectItem(only.item, "commands")) {
      cJSON_AddItemToArray(commands,
                           describe_form(editor, form_of_command(command.item), command.item));
    }
  }
}

// As shares of the screen; NULL if it is off the desk.
static cJSON *place_on_screen(const editor_t *editor, rect_t box) {
  point_t at;
  bool shows = box.w && editor_camera_shows(editor, (vec_t){box.x, box.y}, &at);
  return shows ? cJSON_CreateFloatArray((float[]){at.x / editor->screen.x, at.y / editor->screen.y},
                                        2)
               : NULL;
}

static void add_faults(cJSON *view, const editor_t *editor) {
  cJSON *list = list_in(view, "faults");
  for (const fault_t *fault = editor->faults; fault < editor->faults + editor->fault_count;
       fault++) {
    cJSON *json = json_append_object(list);
    if (fault->is_advice) {
      put_text(json, "advice", fault->text);
    } else {
      cJSON_AddRawToObject(json, "problem", fault->text);
    }
    put_text(json, "key", fault->key);
    cJSON_AddNumberToObject(json, "step", fault->step);
    put_value(json, "at", place_on_screen(editor, fault->box));
    if (fault->list != NONE) {
      const cJSON *item = draft_item(editor_room(editor), fault->list, fault->index);
      put_text(json, "name", form_of_item(fault->list, item).name);
    }
  }
}

static void add_tags(cJSON *view, const editor_t *editor) {
  const cJSON *room = editor_room(editor);
  cJSON *tags = list_in(view, "tags");
  int count = editor->eye.zoom < LEAST_TAGGED_ZOOM ? MAX_TAGS : 0;
  EACH_ITEM (thing, room, LIST_THINGS) {
    int kind = count < MAX_TAGS ? thing_kind(thing.item) : NONE;
    cJSON *at = kind_is_unseen(kind) ? place_on_screen(editor, thing_box(room, thing.item)) : NULL;
    if (at) {
      cJSON *tag = json_append_object(tags);
      put_text(tag, "kind", KIND_NAMES[kind]);
      put_value(tag, "at", at);
      count++;
    }
  }
}

static cJSON *ids_of(const cJSON *list) {
  cJSON *ids = cJSON_CreateArray();
  EACH_IN (each, list) {
    list_add_text(ids, text_in(each.item, "id"));
  }
  return ids;
}

cJSON *describe_view(const editor_t *editor) {
  cJSON *room = editor_room(editor);
  vec_t size = grid_of(room).size;
  vec_t cell = cell_of(editor->pointer);
  transform_t saved = editor_camera_transform(editor);
  cJSON *view = cJSON_CreateObject();
  cJSON_AddNumberToObject(view, "revision", editor->revision);
  cJSON_AddNumberToObject(view, "edition", editor->edition);
  put_text(view, "title", text_in(editor->pack, "title"));
  put_value(view, "rooms", ids_of(editor_rooms(editor)));
  cJSON_AddNumberToObject(view, "room", editor->room);
  put_value(view, "size", cJSON_CreateIntArray((int[]){size.x, size.y}, 2));
  put_text(view, "zone", editor->art.atlases[ATLAS_ZONE].name);
  put_value(view, "form", describe_form(editor, form_of_room(), room));
  put_value(view, "cutscenes", ids_of(draft_list(room, LIST_CUTSCENES)));
  put_text(view, "tool", TOOL_NAMES[editor->tool]);
  put_value(view, "brush",
            cJSON_CreateStringArray(
                (const char *[]){BRUSH_GROUP_NAMES[editor->brush.group], editor->brush.name}, 2));
  put_value(view, "cell",
            editor->has_pointer ? cJSON_CreateIntArray((int[]){cell.x, cell.y}, 2) : NULL);
  cJSON_AddNumberToObject(view, "zoom", roundf(100 * saved.a / camera_scale(editor->screen)));
  cJSON_AddBoolToObject(view, "canUndo", editor->history.done > 0);
  cJSON_AddBoolToObject(view, "canRedo", editor->history.done < editor->history.count);
  cJSON_AddBoolToObject(view, "isShowing",
                        editor->playtest.running && editor->playtest.script.count);
  if (editor->proven_ticks != NONE) {
    cJSON_AddNumberToObject(view, "proven", editor->proven_ticks);
    cJSON_AddNumberToObject(view, "provenRooms", editor->proven_rooms);
  }
  add_selection(view, editor);
  add_faults(view, editor);
  add_tags(view, editor);
  return view;
}
