#include "base/fields.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

CAUSE(not_a_number, (double, min), (double, max))
CAUSE(not_a_whole_number, (double, min), (double, max))
CAUSE(in_quotes, (cause_t, wanted))
CAUSE(unknown_choice, (const char *, text), (cJSON *, choices))
CAUSE(not_a_choice, (cJSON *, choices))
CAUSE(not_a_name, (int, limit))
CAUSE(not_text, (int, limit))
CAUSE(not_a_pair)
CAUSE(not_true_or_false)
CAUSE(unknown_key, (cJSON *, keys))
CAUSE(missing_key, (const char *, key))
CAUSE(repeated_key)

enum { FARTHEST_CELL = 400, TEXT_MAX_BYTES = 2000, MAX_CHOICES = 32 };

int names_find(names_t names, const char *name) {
  for (int i = 0; i < names.count; i++) {
    if (strcmp(names.names[i], name) == 0) {
      return i;
    }
  }
  return NONE;
}

static int scaled_number(const json_t *value, int scale, int min, int max) {
  double number = cJSON_IsNumber(value->node) ? round(value->node->valuedouble * scale) : NAN;
  bool whole_enough = scale != 1 || (value->node && number == value->node->valuedouble);
  if (number >= min && number <= max && whole_enough) {
    return (int)number;
  }
  cause_t wanted = scale == 1 ? cause_not_a_whole_number(min, max)
                              : cause_not_a_number((double)min / scale, (double)max / scale);
  json_report(value, cJSON_IsString(value->node) ? cause_in_quotes(wanted) : wanted);
  return min;
}

int json_int(const json_t *value, int min, int max) { return scaled_number(value, 1, min, max); }

static int cells(const json_t *value) {
  return scaled_number(value, CELL, -FARTHEST_CELL * CELL, FARTHEST_CELL * CELL);
}

// A string without the spaces round it, cut to one more character than a name may have.
static const char *trimmed(const json_t *value, char word[NAME_SIZE + 1]) {
  const char *text = cJSON_GetStringValue(value->node);
  if (!text) {
    return NULL;
  }
  text += strspn(text, " ");
  int length = (int)strlen(text);
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  snprintf(word, NAME_SIZE + 1, "%.*s", length, text);
  return word;
}

int json_choice(const json_t *value, const char *const *choices) {
  char word[NAME_SIZE + 1];
  const char *text = trimmed(value, word);
  for (int i = 0; text && choices[i]; i++) {
    if (strcasecmp(text, choices[i]) == 0) {
      return i;
    }
  }
  cJSON *all = cJSON_CreateArray();
  for (int i = 0; choices[i]; i++) {
    cJSON_AddItemToArray(all, cJSON_CreateString(choices[i]));
  }
  json_report(value, text ? cause_unknown_choice(brief("%.40s", text).text, all)
                          : cause_not_a_choice(all));
  return NONE;
}

const char *json_name(const json_t *value) {
  char word[NAME_SIZE + 1];
  const char *text = trimmed(value, word);
  bool valid = text && *text && strlen(text) < NAME_SIZE;
  char *name = arena_copy_text(value->document->arena, valid ? text : "");
  for (char *c = name; *c; c++) {
    *c = (char)tolower((unsigned char)*c);
    valid = valid && !iscntrl((unsigned char)*c);
  }
  if (!valid) {
    json_report(value, cause_not_a_name(NAME_SIZE - 1));
  }
  return valid ? name : "";
}

static const char *text(const json_t *value) {
  const char *string = cJSON_GetStringValue(value->node);
  if (!string || strlen(string) > TEXT_MAX_BYTES) {
    json_report(value, cause_not_text(TEXT_MAX_BYTES));
    return "";
  }
  return arena_copy_text(value->document->arena, string);
}

vec_t json_point(const json_t *value) {
  if (!cJSON_IsArray(value->node) || cJSON_GetArraySize(value->node) != 2) {
    json_report(value, cause_not_a_pair());
    return (vec_t){0};
  }
  json_t column = json_first(value);
  json_t row = json_next(column);
  int x = cells(&column);
  return (vec_t){x, cells(&row)};
}

static path_t path(const json_t *list) {
  int count = json_length(list, PATH_MAX_POINTS);
  vec_t *points = ARENA_ARRAY(list->document->arena, vec_t, count);
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    points[item.index] = json_point(&item);
  }
  return (path_t){points, count};
}

static names_t names(const json_t *list) {
  int count = json_length(list, NAMES_MAX);
  const char **all = ARENA_ARRAY(list->document->arena, const char *, count);
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    all[item.index] = json_name(&item);
  }
  return (names_t){all, count};
}

static int choice_bits(const json_t *list, const char *const *choices) {
  int bits = 0;
  int count = json_length(list, MAX_CHOICES);
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    int choice = json_choice(&item, choices);
    bits |= choice == NONE ? 0 : 1 << choice;
  }
  return bits;
}

static void read_value(const json_t *value, const field_t *field, void *member) {
  switch (field->type) {
  case FIELD_INT: *(int *)member = json_int(value, field->min, field->max); break;
  case FIELD_PERCENT: *(int *)member = scaled_number(value, 100, field->min, field->max); break;
  case FIELD_CELLS: *(int *)member = cells(value); break;
  case FIELD_CHOICE: *(int *)member = json_choice(value, field->choices); break;
  case FIELD_CHOICES: *(int *)member = choice_bits(value, field->choices); break;
  case FIELD_NAME: *(const char **)member = json_name(value); break;
  case FIELD_NAMES: *(names_t *)member = names(value); break;
  case FIELD_TEXT: *(const char **)member = text(value); break;
  case FIELD_POINT: *(vec_t *)member = json_point(value); break;
  case FIELD_PATH: *(path_t *)member = path(value); break;
  case FIELD_CUSTOM: break;
  case FIELD_BOOL:
    if (!cJSON_IsBool(value->node)) {
      json_report(value, cause_not_true_or_false());
    }
    *(bool *)member = cJSON_IsTrue(value->node);
    break;
  }
}

static const field_t *find_field(const field_t *fields, const char *key) {
  for (const field_t *field = fields; field && field->key; field++) {
    if (strcasecmp(field->key, key) == 0) {
      return field;
    }
  }
  return NULL;
}

static void report_unknown(const json_t *value, const field_t *const tables[2]) {
  cJSON *keys = cJSON_CreateArray();
  for (int i = 0; i < 2; i++) {
    for (const field_t *field = tables[i]; field && field->key; field++) {
      cJSON_AddItemToArray(keys, cJSON_CreateString(field->key));
    }
  }
  json_report(value, cause_unknown_key(keys));
}

static void report_missing(const json_t *object, const field_t *fields) {
  for (const field_t *field = fields; field && field->key; field++) {
    if (field->required && !json_member(object, field->key).node) {
      json_report(object, cause_missing_key(field->key));
    }
  }
}

bool fields_read(const json_t *object, const field_t *fields, const field_t *more_fields,
                 void *into) {
  if (!cJSON_IsObject(object->node)) {
    json_report(object, cause_not_an_object());
    return false;
  }
  int earlier_problems = object->document->problems->count;
  JSON_EACH (value, object) {
    const field_t *field = find_field(fields, value.key);
    field = field ? field : find_field(more_fields, value.key);
    if (!field) {
      report_unknown(&value, (const field_t *const[]){fields, more_fields});
    } else if (json_member(object, value.key).node != value.node) {
      json_report(&value, cause_repeated_key());
      break; // an object of nothing but repeats would take quadratic time
    } else {
      read_value(&value, field, (char *)into + field->offset);
    }
  }
  report_missing(object, fields);
  report_missing(object, more_fields);
  return object->document->problems->count == earlier_problems;
}

void *fields_read_list(const json_t *list, const field_t *fields, const void *defaults, size_t size,
                       int limit, int *count) {
  *count = json_length(list, limit);
  char *items = arena_take(list->document->arena, size * (size_t)*count);
  for (json_t item = json_first(list); item.index < *count; item = json_next(item)) {
    char *into = items + size * (size_t)item.index;
    if (defaults) {
      memcpy(into, defaults, size);
    }
    fields_read(&item, fields, NULL, into);
  }
  return items;
}

cJSON *json_of_choices(int bits, const char *const *choices) {
  cJSON *list = cJSON_CreateArray();
  for (int i = 0; choices[i]; i++) {
    if (bits & (1 << i)) {
      cJSON_AddItemToArray(list, cJSON_CreateString(choices[i]));
    }
  }
  return list;
}

cJSON *json_of_names(names_t names) {
  return names.count ? cJSON_CreateStringArray(names.names, names.count) : cJSON_CreateArray();
}

cJSON *json_of_cells(vec_t pixels) {
  return cJSON_CreateDoubleArray((double[]){(double)pixels.x / CELL, (double)pixels.y / CELL}, 2);
}
