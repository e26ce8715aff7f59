#include "game/progress.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  const char *room, *entrance, *checkpoint;
  int abilities;
  names_t flags, visited;
  statistics_t statistics;
} save_t;

static const field_t SAVE_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(save_t, room, "room", NAME, .required = true),
    FIELD(save_t, entrance, "entrance", NAME, ),
    FIELD(save_t, checkpoint, "checkpoint", NAME, ),
    FIELD(save_t, abilities, "abilities", CHOICES, .choices = ABILITY_NAMES, .required = true),
    FIELD(save_t, flags, "flags", NAMES, .required = true),
    FIELD(save_t, visited, "visited", NAMES, .required = true),
    FIELD(save_t, statistics.ticks, "ticks", INT, .max = INT32_MAX),
    FIELD(save_t, statistics.deaths, "deaths", INT, .max = INT32_MAX),
    FIELD(save_t, statistics.crossings, "crossings", INT, .max = INT32_MAX),
    {0},
};

static void set_name(char name[NAME_SIZE], const char *value) {
  snprintf(name, NAME_SIZE, "%s", value);
}

static void add_name(progress_t *progress, names_t *set, const char *name) {
  for (int i = 0; i < set->count; i++) {
    if (strcmp(set->names[i], name) == 0) {
      return;
    }
  }
  if (set->count < NAMES_MAX) {
    set->names[set->count++] = arena_copy_text(&progress->arena, name);
  }
}

void progress_free(progress_t *progress) { arena_free(&progress->arena); }

void progress_reset(progress_t *progress, const char *room) {
  progress_free(progress);
  *progress = (progress_t){0};
  progress->flags.names = ARENA_ARRAY(&progress->arena, const char *, NAMES_MAX);
  progress->visited.names = ARENA_ARRAY(&progress->arena, const char *, NAMES_MAX);
  progress_move(progress, room, "");
}

void progress_move(progress_t *progress, const char *room, const char *entrance) {
  set_name(progress->room, room);
  set_name(progress->entrance, entrance);
  set_name(progress->checkpoint, entrance);
  add_name(progress, &progress->visited, room);
}

void progress_absorb(progress_t *progress, const stage_t *stage, const room_t *room) {
  progress->abilities = room->abilities;
  set_name(progress->checkpoint, stage->things[room->checkpoint].id);
  for (int flag = 0; flag < stage->flag_count; flag++) {
    if (room_flag(room, flag)) {
      add_name(progress, &progress->flags, stage->flags[flag]);
    }
  }
}

static void tally(int *count, bool happened) { *count += happened && *count < INT32_MAX; }

void progress_count(progress_t *progress, const events_t *events) {
  statistics_t *statistics = &progress->statistics;
  tally(&statistics->ticks, true);
  for (const event_t *event = events->list; event < events->list + events->count; event++) {
    tally(&statistics->deaths, event->kind == EVENT_DIED);
    tally(&statistics->crossings, event->kind == EVENT_CROSSED && event->who == THE_PLAYER);
  }
}

char *progress_write(const progress_t *progress) {
  cJSON *root = cJSON_CreateObject();
  cJSON_AddNumberToObject(root, "version", SAVE_VERSION);
  cJSON_AddStringToObject(root, "room", progress->room);
  if (*progress->entrance) {
    cJSON_AddStringToObject(root, "entrance", progress->entrance);
  }
  if (*progress->checkpoint) {
    cJSON_AddStringToObject(root, "checkpoint", progress->checkpoint);
  }
  cJSON_AddItemToObject(root, "abilities", json_of_choices(progress->abilities, ABILITY_NAMES));
  cJSON_AddItemToObject(root, "flags", json_of_names(progress->flags));
  cJSON_AddItemToObject(root, "visited", json_of_names(progress->visited));
  cJSON_AddNumberToObject(root, "ticks", progress->statistics.ticks);
  cJSON_AddNumberToObject(root, "deaths", progress->statistics.deaths);
  cJSON_AddNumberToObject(root, "crossings", progress->statistics.crossings);
  return json_finish(root);
}

static void restore(progress_t *progress, const save_t *save) {
  progress_reset(progress, save->room);
  set_name(progress->entrance, save->entrance);
  set_name(progress->checkpoint, save->checkpoint);
  progress->abilities = save->abilities;
  progress->statistics = save->statistics;
  progress->visited.count = 0;
  for (int i = 0; i < save->visited.count; i++) {
    add_name(progress, &progress->visited, save->visited.names[i]);
  }
  for (int i = 0; i < save->flags.count; i++) {
    add_name(progress, &progress->flags, save->flags.names[i]);
  }
}

bool progress_parse(progress_t *progress, source_t source, problems_t *problems) {
  arena_t scratch = {0};
  save_t save = {.entrance = "", .checkpoint = ""};
  json_document_t document;
  json_t root = json_open(&document, source, SAVE_VERSION, &scratch, problems);
  bool sound = root.node && fields_read(&root, SAVE_FIELDS, NULL, &save);
  if (sound) {
    restore(progress, &save);
  }
  json_close(&document);
  arena_free(&scratch);
  return sound;
}
