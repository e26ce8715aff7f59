#include "progress/records.h"

enum { RECORDS_VERSION = 1 };

int records_best(const records_t *records, const char *name) {
  const cJSON *best = cJSON_GetObjectItem(records->best, name);
  return best ? best->valueint : 0;
}

static bool improve(records_t *records, const char *name, int ticks) {
  int best = records_best(records, name);
  if (ticks <= 0 || (best && best <= ticks)) {
    return false;
  }
  records->best = records->best ? records->best : cJSON_CreateObject();
  cJSON_DeleteItemFromObject(records->best, name);
  cJSON_AddNumberToObject(records->best, name, ticks);
  return true;
}

bool records_offer(records_t *records, const char *name, int ticks) {
  bool better = improve(records, name, ticks);
  records->needs_keeping |= better;
  return better;
}

void records_merge(records_t *records, const char *text) {
  cJSON *root = cJSON_Parse(text);
  const cJSON *stored = cJSON_GetObjectItem(root, "best");
  for (const cJSON *time = stored ? stored->child : NULL; time; time = time->next) {
    if (time->string && cJSON_IsNumber(time)) {
      improve(records, time->string, time->valueint);
    }
  }
  cJSON_Delete(root);
}

char *records_write(const records_t *records) {
  cJSON *root = cJSON_CreateObject();
  cJSON_AddNumberToObject(root, "version", RECORDS_VERSION);
  cJSON_AddItemReferenceToObject(root, "best", records->best);
  return json_finish(root);
}

void records_free(records_t *records) {
  cJSON_Delete(records->best);
  *records = (records_t){0};
}
