#include "edit/document/draft.h"

#include "base/utf8.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

CAUSE(grid_unworkable, (int, limit))

enum { FARTHEST = 400 * CELL, BLANK_COLUMNS = 32, BLANK_ROWS = 18, BLANK_FLOOR = 15 };
enum { LONGEST_STEM = 50 };

const char *const LIST_NAMES[] = {"things", "wires", "scenery", "cutscenes", NULL};

static void check_objects(const json_t *list, int limit) {
  int count = json_length(list, limit);
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    if (!cJSON_IsObject(item.node)) {
      json_report(&item, cause_not_an_object());
    }
  }
}

static void check_grid(const json_t *grid) {
  size_t columns = 0;
  int rows = 0;
  bool even = cJSON_IsArray(grid->node);
  JSON_EACH (row, grid) {
    const char *text = cJSON_GetStringValue(row.node);
    size_t length = text ? strlen(text) : 0;
    even = even && text && (!length || !columns || length == columns);
    for (size_t i = 0; i < length; i++) {
      even = even && text[i] >= ' ' && text[i] <= '~';
    }
    columns = length ? length : columns;
    rows += length > 0;
  }
  if (!even || !rows || rows > STAGE_MAX_SIDE || columns > STAGE_MAX_SIDE ||
      cJSON_GetArraySize(grid->node) > 2 * STAGE_MAX_SIDE) {
    json_report(grid, cause_grid_unworkable(STAGE_MAX_SIDE));
  }
}

bool draft_check_shape(const json_t *room) {
  static const int LIMITS[LIST_COUNT] = {STAGE_MAX_THINGS, STAGE_MAX_WIRES, STAGE_MAX_SCENERY,
                                         STAGE_MAX_CUTSCENES};
  json_t grid = json_member(room, "grid");
  check_grid(&grid);
  for (list_t which = 0; which < LIST_COUNT; which++) {
    json_t list = json_member(room, LIST_NAMES[which]);
    check_objects(&list, LIMITS[which]);
  }
  json_t cutscenes = json_member(room, "cutscenes");
  JSON_EACH (cutscene, &cutscenes) {
    json_t commands = json_member(&cutscene, "commands");
    check_objects(&commands, STAGE_MAX_COMMANDS);
  }
  return json_is_valid(room->document);
}

cJSON *draft_blank(void) {
  cJSON *room = cJSON_Parse("{\"version\":1,\"id\":\"my-room\",\"zone\":\"paper-store\","
                            "\"abilities\":[\"first-portal\",\"second-portal\"],\"grid\":[],"
                            "\"things\":[{\"kind\":\"start\",\"id\":\"start\",\"at\":[2,13],"
                            "\"size\":[2,2]},{\"kind\":\"exit\",\"id\":\"exit\",\"at\":[31,12],"
                            "\"size\":[1,3]}]}");
  for (int y = 0; y < BLANK_ROWS; y++) {
    char row[BLANK_COLUMNS + 1] = "";
    memset(row, y < 2 || y >= BLANK_FLOOR ? '#' : '.', BLANK_COLUMNS);
    row[0] = '#';
    row[BLANK_COLUMNS - 1] = y >= BLANK_FLOOR - 3 && y < BLANK_FLOOR ? '.' : '#';
    cJSON_AddItemToArray(list_in(room, "grid"), cJSON_CreateString(row));
  }
  return room;
}

const char *text_in(const cJSON *object, const char *key) {
  const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
  return text ? text : "";
}

static double bounded(const cJSON *number, double otherwise) {
  return cJSON_IsNumber(number) ? fmax(-FARTHEST, fmin(number->valuedouble, FARTHEST)) : otherwise;
}

double number_in(const cJSON *object, const char *key, double otherwise) {
  return bounded(cJSON_GetObjectItem(object, key), otherwise);
}

static int pixels_at(const cJSON *pair, int index) {
  return int_clamp((int)round(bounded(cJSON_GetArrayItem(pair, index), 0) * CELL), -FARTHEST,
                   FARTHEST);
}

vec_t pixels_of(const cJSON *pair) { return (vec_t){pixels_at(pair, 0), pixels_at(pair, 1)}; }

void set_pixels(cJSON *pair, vec_t pixels) {
  cJSON_ReplaceItemInArray(pair, 0, cJSON_CreateNumber((double)pixels.x / CELL));
  cJSON_ReplaceItemInArray(pair, 1, cJSON_CreateNumber((double)pixels.y / CELL));
}

void put_value(cJSON *object, const char *key, cJSON *value) {
  if (!value) {
    cJSON_DeleteItemFromObject(object, key);
  } else if (cJSON_HasObjectItem(object, key)) {
    cJSON_ReplaceItemInObject(object, key, value);
  } else {
    cJSON_AddItemToObject(object, key, value);
  }
}

void put_text(cJSON *object, const char *key, const char *text) {
  put_value(object, key, cJSON_CreateString(text));
}

cJSON *list_in(cJSON *object, const char *key) {
  if (!cJSON_IsArray(cJSON_GetObjectItem(object, key))) {
    put_value(object, key, cJSON_CreateArray());
  }
  return cJSON_GetObjectItem(object, key);
}

void list_add_text(cJSON *list, const char *text) {
  cJSON_AddItemToArray(list, cJSON_CreateString(text));
}

cJSON *list_of_names(const char *const *names) {
  cJSON *list = cJSON_CreateArray();
  for (; *names; names++) {
    list_add_text(list, *names);
  }
  return list;
}

void list_take_all(cJSON *list, cJSON *from) {
  while (from->child) {
    cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(from, 0));
  }
}

void list_shuffle(cJSON *list, int index, int by) {
  int count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
  if (index < 0 || index >= count || index + by < 0 || index + by >= count) {
    return;
  }
  cJSON *item = cJSON_DetachItemFromArray(list, index);
  if (!by) {
    cJSON_Delete(item);
    return;
  }
  cJSON_AddItemToArray(list, item);
  for (int after = index + by; after < count - 1; after++) {
    cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(list, index + by));
  }
}

int draft_add(cJSON *room, list_t list, cJSON *item) {
  cJSON *items = list_in(room, LIST_NAMES[list]);
  cJSON_AddItemToArray(items, item);
  return cJSON_GetArraySize(items) - 1;
}

cJSON *find_by(const cJSON *list, const char *key, const char *name) {
  EACH_IN (each, list) {
    if (*name && strcasecmp(text_in(each.item, key), name) == 0) {
      return each.item;
    }
  }
  return NULL;
}

const char *unused_name(bool (*has)(const cJSON *list, const char *name), const cJSON *list,
                        const cJSON *other, const char *stem, char name[NAME_SIZE]) {
  // A lone letter may be the id of a thing that is at it.
  snprintf(name, NAME_SIZE, strlen(stem) > 1 ? "%.*s" : "%.*s-1", utf8_fit(stem, NAME_SIZE - 1),
           stem);
  for (int number = 2; has(list, name) || has(other, name); number++) {
    snprintf(name, NAME_SIZE, "%.*s-%d", utf8_fit(stem, LONGEST_STEM), stem, number);
  }
  return name;
}

static bool has_id(const cJSON *list, const char *id) { return find_by_id(list, id); }

const char *unused_id(const cJSON *list, const cJSON *other, const char *stem, char id[NAME_SIZE]) {
  return unused_name(has_id, list, other, stem, id);
}

int find_name(const char *const *names, const char *name) {
  for (int i = 0; names[i]; i++) {
    if (strcmp(names[i], name) == 0) {
      return i;
    }
  }
  return NONE;
}
