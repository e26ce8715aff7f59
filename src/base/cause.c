#include "base/cause.h"

#include <stdio.h>

enum { LONGEST_TEXT = 600 }; // so that one long name leaves room for other problems

cause_t cause_named(const char *code) {
  cause_t cause = {cJSON_CreateObject()};
  cJSON_AddStringToObject(cause.json, "code", code);
  cJSON_AddObjectToObject(cause.json, "args");
  return cause;
}

brief_t brief(const char *format, ...) {
  brief_t result;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(result.text, sizeof result.text, format, arguments);
  va_end(arguments);
  return result;
}

static void put(cause_t cause, const char *name, cJSON *value) {
  cJSON_AddItemToObject(cJSON_GetObjectItem(cause.json, "args"), name, value);
}

void cause_put_number(cause_t cause, const char *name, double number) {
  put(cause, name, cJSON_CreateNumber(number));
}

void cause_put_text(cause_t cause, const char *name, const char *text) {
  char kept[LONGEST_TEXT + 1];
  snprintf(kept, sizeof kept, "%s", text);
  put(cause, name, cJSON_CreateString(kept));
}

void cause_put_cause(cause_t cause, const char *name, cause_t inner) {
  put(cause, name, inner.json);
}

void cause_put_list(cause_t cause, const char *name, cJSON *list) { put(cause, name, list); }
