#include "progress/progress.h"

#include "base/format.h"

#include <stdio.h>
#include <string.h>

static void set_name(char name[NAME_SIZE], const char *value) {
  snprintf(name, NAME_SIZE, "%s", value);
}

static void add_name(progress_t *progress, names_t *set, const char *name) {
  if (!names_have(*set, name) && set->count < NAMES_MAX) {
    set->names[set->count++] = arena_copy_text(&progress->arena, name);
  }
}

static void put_last(progress_t *progress, names_t *set, const char *name) {
  add_name(progress, set, name);
  for (int i = int_max(names_find(*set, name), 0); i + 1 < set->count; i++) {
    const char *later = set->names[i + 1];
    set->names[i + 1] = set->names[i];
    set->names[i] = later;
  }
}

void progress_free(progress_t *progress) { arena_free(&progress->arena); }

void progress_reset(progress_t *progress, const char *room) {
  progress_free(progress);
  *progress = (progress_t){0};
  progress->flags.names = ARENA_ARRAY(&progress->arena, const char *, NAMES_MAX);
  progress->visited.names = ARENA_ARRAY(&progress->arena, const char *, NAMES_MAX);
  progress->benches.names = ARENA_ARRAY(&progress->arena, const char *, NAMES_MAX);
  progress->log = ARENA_ARRAY(&progress->arena, logged_line_t, LOG_MAX_LINES);
  progress_move(progress, room, "");
}

void progress_move(progress_t *progress, const char *room, const char *entrance) {
  set_name(progress->room, room);
  set_name(progress->entrance, entrance);
  set_name(progress->checkpoint, entrance);
  add_name(progress, &progress->visited, room);
}

void progress_absorb(progress_t *progress, const stage_t *stage, int abilities, uint64_t flags,
                     int checkpoint) {
  int gained = abilities & ~progress->abilities;
  if (gained) {
    progress->newest = gained;
    put_last(progress, &progress->visited, progress->room);
  }
  progress->abilities |= abilities; // a rewound room may have fewer
  set_name(progress->checkpoint, stage->things[checkpoint].id);
  for (int flag = 0; flag < stage->flag_count; flag++) {
    if (flags & flag_bit(flag)) {
      add_name(progress, &progress->flags, stage->flags[flag]);
    }
  }
}

void progress_set_flag(progress_t *progress, const char *prefix, const char *name) {
  char flag[NAME_SIZE];
  snprintf(flag, sizeof flag, "%s%s", prefix, name);
  add_name(progress, &progress->flags, flag);
}

bool progress_has_flag(const progress_t *progress, const char *prefix, const char *name) {
  char flag[NAME_SIZE];
  snprintf(flag, sizeof flag, "%s%s", prefix, name);
  return names_have(progress->flags, flag);
}

int progress_count_flags(const progress_t *progress, const char *prefix) {
  size_t length = strlen(prefix);
  int count = 0;
  for (int i = 0; i < progress->flags.count; i++) {
    count += strncmp(progress->flags.names[i], prefix, length) == 0;
  }
  return count;
}

void progress_rest(progress_t *progress) { put_last(progress, &progress->benches, progress->room); }

// Its place among the lines that are logged or owed; after them all, if it is not there.
static int find_line(const progress_t *progress, const char *line) {
  int place = 0;
  while (place < progress->log_count + progress->owed_count &&
         strcmp(progress->log[place].line, line) != 0) {
    place++;
  }
  return place;
}

bool progress_has_logged(const progress_t *progress, const char *line) {
  return find_line(progress, line) < progress->log_count;
}

// Those between the two places make room.
static void move_line(logged_line_t *log, int from, int to) {
  logged_line_t line = log[from];
  int step = int_sign(to - from);
  for (; from != to; from += step) {
    log[from] = log[from + step];
  }
  log[to] = line;
}

void progress_owe(progress_t *progress, logged_line_t line) {
  int end = progress->log_count + progress->owed_count;
  int place = find_line(progress, line.line);
  if (place >= progress->log_count && place < end) {
    move_line(progress->log, place, end - 1);
  } else if (place == end && end < LOG_MAX_LINES) {
    progress->log[end] =
        (logged_line_t){arena_copy_text(&progress->arena, line.speaker),
                        arena_copy_text(&progress->arena, line.line), line.literal};
    progress->owed_count++;
  }
}

void progress_log(progress_t *progress, logged_line_t line) {
  progress_owe(progress, line);
  int place = find_line(progress, line.line);
  if (place >= progress->log_count && place < progress->log_count + progress->owed_count) {
    move_line(progress->log, place, progress->log_count);
    progress->log_count++;
    progress->owed_count--;
  }
}

void progress_log_owed(progress_t *progress) {
  progress->log_count += progress->owed_count;
  progress->owed_count = 0;
}

void progress_add_finds(progress_t *into, const progress_t *from) {
  for (int i = 0; i < from->visited.count; i++) {
    add_name(into, &into->visited, from->visited.names[i]);
  }
  for (int i = 0; i < from->benches.count; i++) {
    put_last(into, &into->benches, from->benches.names[i]);
  }
  for (int i = 0; i < from->flags.count; i++) {
    add_name(into, &into->flags, from->flags.names[i]);
  }
  for (int i = 0; i < from->log_count; i++) {
    progress_log(into, from->log[i]);
  }
  for (int i = 0; i < from->splits.count; i++) {
    splits_add(&into->splits, &into->arena, from->splits.list[i]);
  }
  for (int i = 0; i < STATISTIC_COUNT; i++) {
    into->statistics.values[i] = int_max(into->statistics.values[i], from->statistics.values[i]);
  }
  into->newest = from->abilities & ~into->abilities ? from->newest : into->newest;
  into->abilities |= from->abilities;
}

typedef struct {
  const char *room, *entrance, *checkpoint;
  int abilities, newest;
  names_t flags, visited, benches;
  names_t log; // a speaker and a line by turns
  statistics_t statistics;
  splits_t splits;
} save_t;

static const field_t SAVE_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(save_t, room, "room", NAME, .required = true),
    FIELD(save_t, entrance, "entrance", NAME, ),
    FIELD(save_t, checkpoint, "checkpoint", NAME, ),
    FIELD(save_t, abilities, "abilities", CHOICES, .choices = ABILITY_NAMES, .required = true),
    FIELD(save_t, newest, "newest", CHOICES, .choices = ABILITY_NAMES),
    FIELD(save_t, flags, "flags", NAMES, .required = true),
    FIELD(save_t, visited, "visited", NAMES, .required = true),
    FIELD(save_t, benches, "benches", NAMES, ),
    FIELD(save_t, log, "log", NAMES, ),
    CUSTOM_FIELD("splits", ),
    {0},
};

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
  for (int i = 0; i < STATISTIC_COUNT; i++) {
    cJSON_AddNumberToObject(root, STATISTIC_NAMES[i], progress->statistics.values[i]);
  }
  cJSON_AddItemToObject(root, "newest", json_of_choices(progress->newest, ABILITY_NAMES));
  cJSON_AddItemToObject(root, "benches", json_of_names(progress->benches));
  cJSON *log = cJSON_AddArrayToObject(root, "log");
  const logged_line_t *end = progress->log + progress->log_count + progress->owed_count;
  for (const logged_line_t *line = progress->log; line < end; line++) {
    if (!line->literal) {
      cJSON_AddItemToArray(log, cJSON_CreateStringReference(line->speaker));
      cJSON_AddItemToArray(log, cJSON_CreateStringReference(line->line));
    }
  }
  if (progress->splits.count) {
    cJSON_AddItemToObject(root, "splits", splits_describe(&progress->splits));
  }
  return json_finish(root);
}

static void add_names(progress_t *progress, names_t *set, names_t more) {
  for (int i = 0; i < more.count; i++) {
    add_name(progress, set, more.names[i]);
  }
}

static void restore(progress_t *progress, const save_t *save) {
  progress_reset(progress, save->room);
  set_name(progress->entrance, save->entrance);
  set_name(progress->checkpoint, save->checkpoint);
  progress->abilities = save->abilities;
  progress->newest = save->newest;
  progress->statistics = save->statistics;
  progress->visited.count = 0;
  add_names(progress, &progress->visited, save->visited);
  add_names(progress, &progress->flags, save->flags);
  add_names(progress, &progress->benches, save->benches);
  for (int i = 0; i < save->splits.count; i++) {
    splits_add(&progress->splits, &progress->arena, save->splits.list[i]);
  }
  for (int i = 0; i + 1 < save->log.count; i += 2) {
    progress_log(progress, (logged_line_t){save->log.names[i], save->log.names[i + 1]});
  }
}

bool progress_parse(progress_t *progress, source_t source, problems_t *problems) {
  field_t statistic_fields[STATISTIC_COUNT + 1] = {0};
  for (int i = 0; i < STATISTIC_COUNT; i++) {
    statistic_fields[i] =
        (field_t){STATISTIC_NAMES[i], FIELD_INT,
                  offsetof(save_t, statistics.values) + sizeof(int) * i, .max = INT32_MAX};
  }
  arena_t scratch = {0};
  save_t save = {.entrance = "", .checkpoint = ""};
  json_document_t document;
  json_t root = format_open(&document, source, FORMAT_SAVE, SAVE_VERSION, &scratch, problems);
  bool valid = root.node && fields_read(&root, SAVE_FIELDS, statistic_fields, &save);
  if (valid) {
    json_t splits = json_member(&root, "splits");
    splits_read(&save.splits, &splits);
    valid = json_is_valid(&document);
  }
  if (valid) {
    restore(progress, &save);
  }
  json_close(&document);
  arena_free(&scratch);
  return valid;
}
