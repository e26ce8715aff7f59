#include "game/notices.h"

#include <stdio.h>
#include <string.h>

static const struct {
  const char *name;
  int ticks;
} NOTICE_KINDS[] = {
    {"ability", 420}, {"erratum", 660}, {"lamp", 200}, {"bench", 260}, {"achievement", 300}};

void notices_add(notices_t *notices, notice_kind_t kind, const char *name, int number) {
  if (notices->count < MOST_NOTICES) {
    notice_t *notice = &notices->list[notices->count++];
    *notice = (notice_t){kind, .number = number, .ticks = NOTICE_KINDS[kind].ticks};
    snprintf(notice->name, sizeof notice->name, "%s", name);
    notices->serial++;
  }
}

void notices_step(notices_t *notices) {
  for (int i = int_min(notices->count, NOTICES_AT_ONCE) - 1; i >= 0; i--) {
    if (--notices->list[i].ticks == 0) {
      memmove(&notices->list[i], &notices->list[i + 1],
              sizeof(notice_t) * (size_t)(--notices->count - i));
      notices->serial++;
    }
  }
}

cJSON *notices_describe(const notices_t *notices) {
  cJSON *list = cJSON_CreateArray();
  for (int i = 0; i < int_min(notices->count, NOTICES_AT_ONCE); i++) {
    cJSON *notice = json_append_object(list);
    cJSON_AddStringToObject(notice, "kind", NOTICE_KINDS[notices->list[i].kind].name);
    cJSON_AddStringToObject(notice, "name", notices->list[i].name);
    cJSON_AddNumberToObject(notice, "number", notices->list[i].number);
  }
  return list;
}
