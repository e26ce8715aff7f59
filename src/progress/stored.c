#include "progress/stored.h"

#include "input/bindings.h"
#include "progress/progress.h"
#include "progress/records.h"

#include <string.h>

static char *rebound(const char *stored, const char *change) {
  bindings_t bindings = bindings_default();
  bindings_read(&bindings, stored);
  cJSON *words = cJSON_Parse(change);
  int action = action_find(json_text_at(words, 0));
  control_t old = control_find(json_text_at(words, 1));
  control_t wanted = control_find(json_text_at(words, 2));
  cJSON_Delete(words);
  if (action != NONE) { // if the control to replace has gone since, the new one is added
    bool replaces = old == wanted || bindings_have(&bindings, (action_t)action, old);
    bindings_change(&bindings, (action_t)action, replaces ? old : NO_CONTROL, wanted);
  }
  return bindings_write(&bindings);
}

static char *best_of_both(const char *stored, const char *change) {
  records_t records = {0};
  records_merge(&records, stored);
  records_merge(&records, change);
  char *text = records_write(&records);
  records_free(&records);
  return text;
}

static double ticks_of(const char *replay) {
  cJSON *root = cJSON_Parse(replay);
  double ticks = cJSON_GetNumberValue(cJSON_GetObjectItem(root, "ticks"));
  cJSON_Delete(root);
  return ticks;
}

static char *with_members(const char *stored, const char *change) {
  cJSON *root = cJSON_Parse(stored);
  if (!cJSON_IsObject(root)) {
    cJSON_Delete(root);
    root = cJSON_CreateObject();
  }
  cJSON *members = cJSON_Parse(change);
  for (const cJSON *member = members ? members->child : NULL; member; member = member->next) {
    cJSON_DeleteItemFromObject(root, member->string);
    cJSON_AddItemToObject(root, member->string, cJSON_Duplicate(member, true));
  }
  cJSON_Delete(members);
  return json_finish(root);
}

char *stored_revise(const char *key, const char *stored, const char *change) {
  if (strcmp(key, "bindings") == 0) {
    return rebound(stored, change);
  }
  if (strcmp(key, "records") == 0) {
    return best_of_both(stored, change);
  }
  if (strstr(key, GHOST_KEY) == key) {
    return strdup(ticks_of(stored) <= ticks_of(change) ? stored : change);
  }
  return with_members(stored, change);
}

static bool read_save(progress_t *progress, const char *text) {
  return progress_parse(progress, source_of_text("save", text), &(problems_t){0});
}

char *stored_join_saves(const char *stored, const char *base, const char *mine) {
  progress_t joined = {0};
  progress_t own = {0};
  char *text = NULL;
  if (read_save(&joined, stored) && read_save(&own, base) && strcmp(joined.room, own.room) == 0 &&
      read_save(&own, mine)) {
    progress_add_finds(&joined, &own);
    progress_move(&joined, own.room, own.entrance);
    memcpy(joined.checkpoint, own.checkpoint, NAME_SIZE);
    text = progress_write(&joined);
  }
  progress_free(&joined);
  progress_free(&own);
  return text;
}
