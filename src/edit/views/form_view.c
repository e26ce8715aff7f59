#include "edit/views/form_view.h"

#include "edit/document/references.h"
#include "edit/editor/typing.h"
#include "edit/selection/selection.h"

#include <string.h>

static const control_type_t CONTROL_TYPES[] = {
    [FIELD_INT] = CONTROL_TYPE_NUMBER,    [FIELD_PERCENT] = CONTROL_TYPE_NUMBER,
    [FIELD_CELLS] = CONTROL_TYPE_NUMBER,  [FIELD_BOOL] = CONTROL_TYPE_BOOL,
    [FIELD_CHOICE] = CONTROL_TYPE_CHOICE, [FIELD_CHOICES] = CONTROL_TYPE_CHOICES,
    [FIELD_NAME] = CONTROL_TYPE_NAME,     [FIELD_NAMES] = CONTROL_TYPE_JSON,
    [FIELD_TEXT] = CONTROL_TYPE_TEXT,     [FIELD_POINT] = CONTROL_TYPE_JSON,
    [FIELD_PATH] = CONTROL_TYPE_JSON};

static void suggest_entrances(cJSON *list, const editor_t *editor) {
  EACH_IN (room, editor_rooms(editor)) {
    EACH_ITEM (thing, room.item, LIST_THINGS) {
      char name[QUALIFIED_SIZE];
      if (room.index != editor->room && (thing_traits(thing.item) & IS_ENTRANCE)) {
        list_add_text(list, qualified_name(name, text_in(room.item, "id"), thing_id(thing.item)));
      }
    }
  }
}

// Whether a name has to be one of those that are suggested.
static bool takes_only_suggestions(const char *key) {
  return strcmp(key, "zone") == 0 || strcmp(key, "ink") == 0 || key_names_cutscene(key);
}

static cJSON *suggestions_for(const editor_t *editor, const form_t *form, const char *key) {
  cJSON *list = cJSON_CreateArray();
  if (strcmp(key, "zone") == 0) {
    for (int i = 0; i < editor->game->campaign.world.zone_count; i++) {
      list_add_text(list, editor->game->campaign.world.zones[i].id);
    }
  } else if (strcmp(key, "to") == 0 && strcmp(form->name, KIND_NAMES[KIND_EXIT]) == 0) {
    suggest_entrances(list, editor);
  } else if (key_names_cutscene(key)) {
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
    for (const atlas_t *atlas = editor->art.atlases; atlas < editor->art.atlases + ATLAS_COUNT;
         atlas++) {
      for (int i = 0; i < atlas->ink_count; i++) {
        list_add_text(list, atlas->inks[i].name);
      }
    }
  }
  return list;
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

static field_view_t field_view_of(const editor_t *editor, const form_t *form, const field_t *field,
                                  const cJSON *object) {
  control_type_t type = CONTROL_TYPES[field->type];
  cJSON *choices = NULL;
  if (field->choices) {
    choices = list_of_names(field->choices);
  } else if (field->type == FIELD_NAME) {
    choices = suggestions_for(editor, form, field->key);
    type = takes_only_suggestions(field->key) ? CONTROL_TYPE_CHOICE : type;
  }
  return MAKE(field_view, .key = field->key, .type = type,
              .required = field_is_essential(form, field), .is_rare = is_rare(form, field->key),
              .value = cJSON_Duplicate(cJSON_GetObjectItem(object, field->key), true),
              .usual = field_default(form, field), .choices = choices);
}

form_view_t form_view_of(const editor_t *editor, form_t form, const cJSON *object) {
  field_view_list_t fields = {0};
  for (int i = 0; i < form.count; i++) {
    const field_t *field = form.fields[i];
    if (is_worth_showing(&form, field->key, object) || typing_is_in(editor, field->key)) {
      field_view_append(&fields, field_view_of(editor, &form, field, object));
    }
  }
  return MAKE(form_view, form.name, fields);
}
