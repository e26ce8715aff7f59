#include "problems.h"

#include <stdio.h>

static char outline[PROBLEMS_TEXT_SIZE];
static size_t length;

static void put_down(const char *before, const char *text) {
  snprintf(outline + length, sizeof outline - length, "%s%s", before, text);
  length += strlen(outline + length);
}

static void put_cause(const char *before, const cJSON *cause);

static void put_argument(const char *before, const cJSON *value) {
  if (cJSON_IsArray(value)) {
    for (const cJSON *item = value->child; item; item = item->next) {
      put_argument(item == value->child ? before : ",", item);
    }
  } else if (cJSON_IsObject(value)) {
    put_down(before, "(");
    put_cause("", value);
    put_down("", ")");
  } else {
    put_down(before,
             cJSON_IsString(value) ? value->valuestring : brief("%g", value->valuedouble).text);
  }
}

static void put_cause(const char *before, const cJSON *cause) {
  put_down(before, cJSON_GetObjectItem(cause, "code")->valuestring);
  for (const cJSON *value = cJSON_GetObjectItem(cause, "args")->child; value; value = value->next) {
    put_down(" ", value->string);
    put_argument("=", value);
  }
}

static const char *outline_of(const cJSON *list) {
  length = 0;
  outline[0] = '\0';
  for (const cJSON *problem = list ? list->child : NULL; problem; problem = problem->next) {
    put_down("", cJSON_GetObjectItem(problem, "file")->valuestring);
    const cJSON *first = problem_first_step(problem);
    for (const cJSON *at = first; at; at = at->next) {
      if (cJSON_IsNumber(at)) {
        put_down("", brief("[%d]", at->valueint).text);
      } else {
        put_argument(at == first ? ": " : ".", at);
      }
    }
    put_cause(": ", problem);
    put_down("", "\n");
  }
  return outline;
}

const char *problems_outline(const problems_t *found) {
  cJSON *list = problems_json(found, ALL_PROBLEMS);
  outline_of(list);
  cJSON_Delete(list);
  return outline;
}

const char *refusal_in(const cJSON *answer) {
  return outline_of(cJSON_GetObjectItem(answer, "refusal"));
}
