#include "progress/splits.h"

#include <string.h>

static const field_t FIELDS[] = {
    FIELD(split_t, name, "name", NAME, .required = true),
    FIELD(split_t, ticks, "ticks", INT, .max = INT32_MAX, .required = true),
    FIELD(split_t, best, "best", INT, .max = INT32_MAX),
    {0},
};

bool splits_add(splits_t *splits, arena_t *arena, split_t split) {
  bool fits = splits->count < MOST_SPLITS;
  for (int i = 0; i < splits->count; i++) {
    fits = fits && strcmp(splits->list[i].name, split.name) != 0;
  }
  if (fits) {
    split.name = arena_copy_text(arena, split.name);
    splits->list[splits->count++] = split;
  }
  return fits;
}

cJSON *splits_describe(const splits_t *splits) {
  cJSON *list = cJSON_CreateArray();
  for (const split_t *split = splits->list; split < splits->list + splits->count; split++) {
    cJSON *json = json_append_object(list);
    cJSON_AddStringToObject(json, "name", split->name);
    cJSON_AddNumberToObject(json, "ticks", split->ticks);
    cJSON_AddNumberToObject(json, "best", split->best);
  }
  return list;
}

void splits_read(splits_t *splits, const json_t *list) {
  const split_t *read =
      fields_read_list(list, FIELDS, NULL, sizeof(split_t), MOST_SPLITS, &splits->count);
  for (int i = 0; i < splits->count; i++) {
    splits->list[i] = read[i];
  }
}
