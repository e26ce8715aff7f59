#include "edit/describe.h"

#include "edit/naming.h"
#include "edit/selection.h"
#include "edit/typing.h"

#include <string.h>

static const char *const TYPE_NAMES[] = {
    [FIELD_INT] = "number", [FIELD_PERCENT] = "number", [FIELD_CELLS] = "number",
    [FIELD_BOOL] = "bool",  [FIELD_CHOICE] = "choice",  [FIELD_CHOICES] = "choices",
    [FIELD_NAME] = "name",  [FIELD_NAMES] = "json",     [FIELD_TEXT] = "text",
    [FIELD_POINT] = "json", [FIELD_PATH] = "json"};

static void suggest_entrances(cJSON *list, const editor_t *editor) {
  EACH_IN (room, editor_rooms(editor)) {
    EACH_ITEM (thing, room.item, LIST_THINGS) {
      char way[WAY_SIZE];
      if (room.index != editor->room && (thing_traits(thing.item) & IS_ENTRANCE)) {
        list_add_text(list, way_to(way, text_in(room.item, "id"), thing_id(thing.item)));
      }
    }
  }
}

static void suggest(cJSON *json, const editor_t *editor, const form_t *form, const char *key) {
  cJSON *list = list_in(json, "choices");
  if (strcmp(key, "zone") == 0) {
    put_text(json, "type", TYPE_NAMES[FIELD_CHOICE]);
    for (int i = 0; i < editor->game->campaign.world.zone_count; i++) {
      list_add_text(list, editor->game->campaign.world.zones[i].id);
    }
  } else if (strcmp(key, "to") == 0 && strcmp(form->name, KIND_NAMES[KIND_EXIT]) == 0) {
    suggest_entrances(list, editor);
  } else if (key_names_cutscene(key)) {
    put_text(json, "type", TYPE_NAMES[FIELD_CHOICE]);
    EACH_ITEM (cutscene, editor_room(editor), LIST_CUTSCENES) {
      list_add_text(list, text_in(cutscene.item, "id"));
    }
  } else if (strcmp(key, "when") == 0) {
    EACH_IN (command, cJSON_GetObjectItem(selection_only(editor).item, "commands")) {
      if (*text_in(command.item, "choice")) {
        list_add_text(list, text_in(command.item, "choice"));
      }
    }
  } else if (strcmp(key, "ink") == 0) {
    put_text(json, "type", TYPE_NAMES[FIELD_CHOICE]);
    for (const atlas_t *atlas = editor->art.atlases; atlas < editor->art.atlases + ATLAS_COUNT;
         atlas++) {
      for (int i = 0; i < atlas->ink_count; i++) {
        list_add_text(list, atlas->inks[i].name);
      }
    }
  }
}

static bool is_of_scenery(const form_t *form) {
  return strcmp(form->name, LIST_NAMES[LIST_SCENERY]) == 0;
}

// Only a workbook's round trip has a use for some keys, and a piece of scenery is of one sort.
static bool is_worth_showing(const form_t *form, const char *key, const cJSON *object) {
  static const char *const OF_SCENERY[] = {"art",    "digits", "ribbon", "cord",
                                           "number", "size",   NULL};
  bool is_special =
      strcmp(key, "next") == 0 || (is_of_scenery(form) && find_name(OF_SCENERY, key) != NONE);
  return !is_special || cJSON_HasObjectItem(object, key);
}

// What is seldom wanted, or is more easily set with the pointer, is folded away.
static bool is_rare(const form_t *form, const char *key) {
  static const char *const ALWAYS[] = {"at", "size",   "arrive", "sets", "open_if", "next",
                                       "if", "unless", "when",   "mood", NULL};
  static const char *const OF_SCENERY[] = {"width", "spin",   "sway", "repeat",
                                           "step",  "number", NULL};
  bool is_command = form_field(form, "when");
  bool is_room = form_field(form, "zone");
  return find_name(ALWAYS, key) != NONE ||
         (is_of_scenery(form) && find_name(OF_SCENERY, key) != NONE) ||
         (is_command && strcmp(key, "ticks") == 0) || (!is_room && strcmp(key, "id") == 0);
}

cJSON *describe_form(const editor_t *editor, form_t form, const cJSON *object) {
  cJSON *json = cJSON_CreateObject();
  put_text(json, "name", form.name);
  cJSON *fields = list_in(json, "fields");
  for (int i = 0; i < form.count; i++) {
    const field_t *field = form.fields[i];
    if (!is_worth_showing(&form, field->key, object) && !typing_is_in(editor, field->key)) {
      continue;
    }
    cJSON *row = json_append_object(fields);
    put_text(row, "key", field->key);
    put_text(row, "type", TYPE_NAMES[field->type]);
    put_value(row, "required", cJSON_CreateBool(field_is_essential(&form, field)));
    put_value(row, "isRare", cJSON_CreateBool(is_rare(&form, field->key)));
    put_value(row, "value", cJSON_Duplicate(cJSON_GetObjectItem(object, field->key), true));
    put_value(row, "usual", field_default(&form, field));
    if (field->choices) {
      put_value(row, "choices", list_of_names(field->choices));
    } else if (field->type == FIELD_NAME) {
      suggest(row, editor, &form, field->key);
    }
  }
  return json;
}
