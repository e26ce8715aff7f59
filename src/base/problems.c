#include "base/problems.h"

#include <string.h>
#include <strings.h>

static place_t further(place_t within, cJSON *step) {
  place_t place = {within.path ? within.path : cJSON_CreateArray()};
  cJSON_AddItemToArray(place.path, step);
  return place;
}

place_t place_key(place_t within, const char *key) {
  return further(within, cJSON_CreateString(brief("%.40s", key).text));
}

place_t place_index(place_t within, int index) {
  return further(within, cJSON_CreateNumber(index));
}

place_t place_item(place_t within, const char *list, int index) {
  return place_index(place_key(within, list), index);
}

place_t place_named(place_t within, cause_t name) { return further(within, name.json); }

cJSON *problem_of(const char *file, place_t place, cause_t cause) {
  cJSON_AddStringToObject(cause.json, "file", file);
  cJSON_AddItemToObject(cause.json, "path", place.path ? place.path : cJSON_CreateArray());
  return cause.json;
}

void problems_add(problems_t *problems, const char *file, place_t place, cause_t cause) {
  enum { LEAST_ROOM = 2048 }; // so that those which are kept are the first
  problems->count++;
  cJSON *problem = problem_of(file, place, cause);
  char *line = problems->text + problems->length;
  int room = PROBLEMS_TEXT_SIZE - (int)problems->length;
  if (room >= LEAST_ROOM && cJSON_PrintPreallocated(problem, line, room - 1, false)) {
    problems->length += strlen(line);
    problems->text[problems->length++] = '\n';
  }
  problems->text[problems->length] = '\0';
  cJSON_Delete(problem);
}

cJSON *problems_json(const problems_t *problems, int most) {
  cJSON *list = cJSON_CreateArray();
  const char *end = problems->text + problems->length;
  for (const char *line = problems->text; line < end && most > 0; most--) {
    size_t length = strcspn(line, "\n");
    cJSON_AddItemToArray(list, cJSON_ParseWithLength(line, length));
    line += length + 1;
  }
  return list;
}

bool problem_is(const cJSON *problem, const char *code) {
  const char *own = cJSON_GetStringValue(cJSON_GetObjectItem(problem, "code"));
  return own && strcmp(own, code) == 0;
}

const cJSON *problem_argument(const cJSON *problem, const char *name) {
  return cJSON_GetObjectItem(cJSON_GetObjectItem(problem, "args"), name);
}

const cJSON *problem_first_step(const cJSON *problem) {
  return cJSON_GetArrayItem(cJSON_GetObjectItem(problem, "path"), 0);
}

int problem_take_item(const cJSON **step, const char *list) {
  const cJSON *key = *step;
  if (!cJSON_IsString(key) || strcasecmp(key->valuestring, list) != 0 ||
      !cJSON_IsNumber(key->next)) {
    return -1;
  }
  *step = key->next->next;
  return key->next->valueint;
}
