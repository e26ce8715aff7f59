#include "progress/records.h"

#include <stdio.h>
#include <string.h>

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
  records->serial++;
  return true;
}

bool records_offer(records_t *records, const char *name, int ticks) {
  bool better = improve(records, name, ticks);
  records->needs_keeping |= better;
  return better;
}

record_name_t records_name_of_course(const char *course, hash_t stage_hash) {
  record_name_t name;
  snprintf(name.text, sizeof name.text, "%s@%08x", course, stage_hash);
  return name;
}

record_name_t records_ghost_key(const char *name) {
  record_name_t key;
  snprintf(key.text, sizeof key.text, GHOST_KEY "%s", name);
  return key;
}

record_name_t records_find_ghost(const records_t *records, const char *course,
                                 const record_name_t *name) {
  int best = records_best(records, name->text);
  return records_ghost_key(best && best == records_best(records, course) ? course : name->text);
}

int records_best_ever(const records_t *records, const char *course) {
  size_t length = strlen(course);
  int best = 0;
  for (const cJSON *time = records->best ? records->best->child : NULL; time; time = time->next) {
    if (strncmp(time->string, course, length) == 0 && time->string[length] == '@') {
      best = best ? int_min(best, time->valueint) : time->valueint;
    }
  }
  return best;
}

// The mark is a record of its own, so that it is stored and merged as times are.
static record_name_t mark_of(const char *name) {
  record_name_t mark;
  snprintf(mark.text, sizeof mark.text, "assisted:%s", name);
  return mark;
}

bool records_is_assisted(const records_t *records, const char *name) {
  int best = records_best(records, name);
  return best && best == records_best(records, mark_of(name).text);
}

void records_offer_run(records_t *records, const record_name_t *name, int ticks,
                       const replay_t *run, bool is_assisted) {
  if (!records_offer(records, name->text, ticks)) {
    return;
  }
  if (is_assisted) {
    records_offer(records, mark_of(name->text).text, ticks);
  }
  replay_copy(&records->best_run.replay, run);
  records->best_run.name = *name;
  records->best_run.needs_keeping = true;
}

const replay_t *records_best_run(const records_t *records, const record_name_t *name) {
  return strcmp(records->best_run.name.text, name->text) == 0 ? &records->best_run.replay : NULL;
}

void records_read_best_run(records_t *records, const record_name_t *name, const char *text) {
  const replay_t *known = records_best_run(records, name);
  replay_t run;
  if (!replay_parse(&run, source_of_text("", text), &(problems_t){0})) {
    return;
  }
  if (!run.ticks || (known && known->ticks <= run.ticks)) {
    replay_free(&run);
    return;
  }
  replay_free(&records->best_run.replay);
  records->best_run = (best_run_t){*name, run};
  records_offer(records, name->text, run.ticks);
  records->serial++;
}

bool records_is_unfiled(const records_t *records, const char *course) {
  if (!strchr(course, '/') || strpbrk(course, "@:")) { // a split, a filed time, or a mark
    return false;
  }
  int ticks = records_best(records, course);
  int filed = records_best_ever(records, course);
  return ticks && (!filed || filed > ticks);
}

void records_file(records_t *records, const char *course, hash_t stage_hash) {
  record_name_t name = records_name_of_course(course, stage_hash);
  int ticks = records_best(records, course);
  improve(records, name.text, ticks);
  improve(records, mark_of(name.text).text, records_is_assisted(records, course) ? ticks : 0);
}

void records_take_last_run(records_t *records, replay_t *run) {
  replay_free(&records->last_run);
  records->last_run = *run;
  *run = (replay_t){0};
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
  replay_free(&records->best_run.replay);
  replay_free(&records->last_run);
  *records = (records_t){0};
}
