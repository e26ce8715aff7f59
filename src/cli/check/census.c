#include "cli/check/census.h"

#include <string.h>

static const struct {
  const char *name;
  int trait;
} TERRAIN[] = {
    {"paper", TAKES_PORTALS}, {"spikes", SPIKED}, {"acid", DISSOLVES}, {"slope", SLOPED}};

static const char *const DISTINCT[] = {"lines", "endings"};

static void add_to(cJSON *counts, const char *key, int more) {
  cJSON *count = cJSON_GetObjectItem(counts, key);
  if (count) {
    cJSON_SetNumberValue(count, cJSON_GetNumberValue(count) + more);
  } else {
    cJSON_AddNumberToObject(counts, key, more);
  }
}

void census_add(job_t *job, const char *key, int more) { add_to(job->answer, key, more); }

void census_start(job_t *job) {
  static const char *const COUNTS[] = {"rooms", "crossings", "proved", "achievements", "bosses"};
  for (int i = 0; i < COUNT_OF(COUNTS); i++) {
    census_add(job, COUNTS[i], 0);
  }
  for (int i = 0; i < COUNT_OF(DISTINCT); i++) {
    cJSON_AddArrayToObject(job->answer, DISTINCT[i]);
  }
  cJSON_AddObjectToObject(job->answer, "kinds");
  cJSON_AddObjectToObject(job->answer, "mechanics");
  cJSON_AddArrayToObject(job->answer, "shortcuts");
}

static void count_kinds(cJSON *kinds, const stage_t *stage) {
  for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
    add_to(kinds, KIND_NAMES[kind], stage->kinds[kind].count > 0);
  }
  int traits = 0;
  bool mesh = false;
  bool ledge = false;
  for (const strip_t *strip = stage->strips; strip < stage->strips + stage->strip_count; strip++) {
    traits |= TILES[strip->tile].traits;
    mesh = mesh || strip->tile == TILE_MESH;
    ledge = ledge || strip->tile == TILE_LEDGE;
  }
  for (int i = 0; i < COUNT_OF(TERRAIN); i++) {
    add_to(kinds, TERRAIN[i].name, (traits & TERRAIN[i].trait) != 0);
  }
  add_to(kinds, "mesh", mesh);
  add_to(kinds, "ledge", ledge);
}

static bool lists(const cJSON *list, const char *name) {
  const cJSON *item = NULL;
  cJSON_ArrayForEach (item, list) {
    if (strcmp(item->valuestring, name) == 0) {
      return true;
    }
  }
  return false;
}

// Several cutscenes may share a line or an ending, so these are lists until census_finish.
static void count_once(job_t *job, const char *key, const char *name) {
  cJSON *list = cJSON_GetObjectItem(job->answer, key);
  if (!lists(list, name)) {
    cJSON_AddItemToArray(list, cJSON_CreateString(name));
  }
}

void census_finish(job_t *job) {
  for (int i = 0; i < COUNT_OF(DISTINCT); i++) {
    int count = cJSON_GetArraySize(cJSON_GetObjectItem(job->answer, DISTINCT[i]));
    cJSON_ReplaceItemInObject(job->answer, DISTINCT[i], cJSON_CreateNumber(count));
  }
}

void census_take(job_t *job, const stage_t *stage) {
  count_kinds(cJSON_GetObjectItem(job->answer, "kinds"), stage);
  census_add(job, "bosses", stage->kinds[KIND_BOSS].count);
  for (int i = 0; i < stage->cutscene_count; i++) {
    for (int step = 0; step < stage->cutscenes[i].command_count; step++) {
      const command_t *command = &stage->cutscenes[i].commands[step];
      if (command->kind == COMMAND_DIALOG || command->kind == COMMAND_END) {
        count_once(job, command->kind == COMMAND_END ? "endings" : "lines", command->line);
      }
    }
  }
}

void census_count_run(job_t *job, const stage_t *stage, const cJSON *report) {
  census_add(job, "crossings", 1);
  census_add(job, "proved", cJSON_IsTrue(cJSON_GetObjectItem(report, "proved")));
  cJSON *rooms = cJSON_GetObjectItem(job->answer, "mechanics");
  cJSON *room = rooms->child ? rooms->child->prev : NULL; // a room's runs come together
  if (!room || strcmp(room->string, stage->id) != 0) {
    room = cJSON_AddArrayToObject(rooms, stage->id);
  }
  const cJSON *mechanic = NULL;
  cJSON_ArrayForEach (mechanic, cJSON_GetObjectItem(report, "mechanics")) {
    if (!lists(room, mechanic->valuestring)) {
      cJSON_AddItemToArray(room, cJSON_Duplicate(mechanic, false));
    }
  }
}
