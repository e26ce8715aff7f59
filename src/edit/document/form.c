#include "edit/document/form.h"

#include "stage/forms.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static form_t form_of(const char *name, const field_t *fields, const field_t *more,
                      const void *defaults) {
  form_t form = {.name = name, .defaults = defaults};
  for (int table = 0; table < 2; table++) {
    for (const field_t *field = table ? more : fields; field && field->key; field++) {
      if (field->type != FIELD_CUSTOM && form.count < FORM_MAX_FIELDS) {
        form.fields[form.count++] = field;
      }
    }
  }
  return form;
}

form_t form_of_item(list_t list, const cJSON *item) {
  int kind = list == LIST_THINGS ? thing_kind(item) : NONE;
  if (kind != NONE) {
    return form_of(KIND_NAMES[kind], KINDS[kind].fields, PLACED_FIELDS, &KINDS[kind].defaults);
  }
  const field_t *const tables[LIST_COUNT] = {PLACED_FIELDS, WIRE_FIELDS, SCENERY_FIELDS,
                                             CUTSCENE_FIELDS};
  return form_of(LIST_NAMES[list], tables[list], NULL,
                 list == LIST_SCENERY ? &SCENERY_DEFAULTS : NULL);
}

form_t form_of_command(const cJSON *command) {
  for (const command_form_t *form = COMMAND_FORMS; form->fields; form++) {
    if (cJSON_HasObjectItem(command, form->fields[0].key)) {
      return form_of(form->fields[0].key, form->fields, COMMAND_CONDITION_FIELDS, &form->defaults);
    }
  }
  return (form_t){"?"};
}

form_t form_of_room(void) { return form_of("room", STAGE_FIELDS, NULL, NULL); }

const field_t *form_field(const form_t *form, const char *key) {
  for (int i = 0; i < form->count; i++) {
    if (strcasecmp(form->fields[i]->key, key) == 0) {
      return form->fields[i];
    }
  }
  return NULL;
}

bool field_is_essential(const form_t *form, const field_t *field) {
  return field->required || strcmp(field->key, form->name) == 0;
}

bool key_names_cutscene(const char *key) {
  return strcasecmp(key, "cutscene") == 0 || strncasecmp(key, "on_", strlen("on_")) == 0;
}

cJSON *field_default(const form_t *form, const field_t *field) {
  int scale = field->type == FIELD_PERCENT ? 100 : CELL;
  bool is_number =
      field->type == FIELD_INT || field->type == FIELD_PERCENT || field->type == FIELD_CELLS;
  if (!form->defaults || field->required || !(is_number || field->type == FIELD_CHOICE)) {
    return NULL;
  }
  int value = 0;
  memcpy(&value, (const char *)form->defaults + field->offset, sizeof value);
  if (!is_number) {
    return cJSON_CreateString(field->choices[value]);
  }
  return value < field->min
             ? NULL
             : cJSON_CreateNumber((double)value / (field->type == FIELD_INT ? 1 : scale));
}

cJSON *field_first_value(const field_t *field) {
  switch (field->type) {
  case FIELD_INT: return cJSON_CreateNumber(int_clamp(30, field->min, field->max));
  case FIELD_PERCENT: return cJSON_CreateNumber(int_clamp(100, field->min, field->max) / 100.0);
  case FIELD_CELLS: return cJSON_CreateNumber(2);
  case FIELD_BOOL: return cJSON_CreateTrue();
  case FIELD_CHOICE: return cJSON_CreateString(field->choices[0]);
  case FIELD_NAME: return cJSON_CreateString(field->key);
  case FIELD_TEXT: return cJSON_CreateString(UNWRITTEN_TEXT);
  case FIELD_POINT: return json_of_cells((vec_t){0});
  default: return cJSON_CreateArray();
  }
}

// Without the spaces round it, which would be inside an exit's "room/entrance".
static cJSON *name_of(const char *typed) {
  typed += strspn(typed, " ");
  cJSON *name = *typed ? cJSON_CreateString(typed) : NULL;
  for (size_t length = strlen(typed); name && typed[length - 1] == ' '; length--) {
    name->valuestring[length - 1] = '\0';
  }
  return name;
}

cJSON *field_value_of(const field_t *field, const char *typed) {
  if (!*typed) {
    return NULL;
  }
  if (field->type == FIELD_NAME) {
    return name_of(typed);
  }
  if (field->type == FIELD_TEXT || field->type == FIELD_CHOICE) {
    return cJSON_CreateString(typed);
  }
  cJSON *value = cJSON_ParseWithOpts(typed, NULL, true);
  if (!value && field->type == FIELD_POINT) { // its brackets may be left out
    char pair[NAME_SIZE];
    snprintf(pair, sizeof pair, "[%s]", typed);
    value = cJSON_ParseWithOpts(pair, NULL, true);
  }
  return value ? value : cJSON_CreateString(typed);
}
