#include "replay/replay.h"

#include <stdlib.h>

enum { RUN_NUMBERS = 5, SHORT_RUN_NUMBERS = 3 };

// Hashes are written as signed 32-bit numbers.
#define ANY_INT .min = INT32_MIN, .max = INT32_MAX, .required = true

static const field_t REPLAY_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(replay_t, rules, "rules", INT, .min = 1, .max = INT32_MAX, .required = true),
    FIELD(replay_t, stage_id, "stage", NAME, .required = true),
    FIELD(replay_t, stage_hash, "stage_hash", INT, ANY_INT),
    CONDITION_FIELDS,
    FIELD(conditions_t, assists.invulnerable, "invulnerable", BOOL, ),
    FIELD(conditions_t, assists.extra_dashes, "extra_dashes", INT, .max = MOST_EXTRA_DASHES),
    FIELD(replay_t, ticks, "ticks", INT, .max = REPLAY_MAX_TICKS, .required = true),
    FIELD(replay_t, final_hash, "final_hash", INT, ANY_INT),
    CUSTOM_FIELD("inputs", .required = true),
    CUSTOM_FIELD("checks", .required = true),
    CUSTOM_FIELD("track", .required = true),
    {0},
};

char *replay_write(const replay_t *replay) {
  const conditions_t *conditions = &replay->conditions;
  cJSON *root = cJSON_CreateObject();
  cJSON_AddNumberToObject(root, "version", REPLAY_VERSION);
  cJSON_AddNumberToObject(root, "rules", replay->rules);
  cJSON_AddStringToObject(root, "stage", replay->stage_id);
  cJSON_AddNumberToObject(root, "stage_hash", (int32_t)replay->stage_hash);
  cJSON_AddStringToObject(root, "from", conditions->from);
  cJSON_AddItemToObject(root, "abilities", json_of_choices(conditions->abilities, ABILITY_NAMES));
  cJSON_AddItemToObject(root, "flags", json_of_names(conditions->flags));
  if (assists_buttons(conditions->assists)) {
    cJSON_AddBoolToObject(root, "invulnerable", conditions->assists.invulnerable);
    cJSON_AddNumberToObject(root, "extra_dashes", conditions->assists.extra_dashes);
  }
  cJSON_AddNumberToObject(root, "ticks", replay->ticks);
  cJSON_AddNumberToObject(root, "final_hash", (int32_t)replay->final_hash);
  cJSON *inputs = cJSON_AddArrayToObject(root, "inputs");
  for (const input_run_t *run = replay->runs; run < replay->runs + replay->run_count; run++) {
    input_t input = run->input;
    int numbers[] = {run->ticks, input.move, input.buttons, input.aim_x, input.aim_y};
    int count = input.buttons & INPUT_FIRE ? RUN_NUMBERS : SHORT_RUN_NUMBERS;
    cJSON_AddItemToArray(inputs, cJSON_CreateIntArray(numbers, count));
  }
  cJSON *checks = cJSON_AddArrayToObject(root, "checks");
  for (int i = 0; i < replay->ticks; i++) {
    cJSON_AddItemToArray(checks, cJSON_CreateNumber(replay->checks[i]));
  }
  cJSON *track = cJSON_AddArrayToObject(root, "track");
  for (int i = 0; i < replay->track_count; i++) {
    cJSON_AddItemToArray(track, cJSON_CreateNumber(replay->track[i].x));
    cJSON_AddItemToArray(track, cJSON_CreateNumber(replay->track[i].y));
  }
  return json_finish(root);
}

input_run_t replay_read_run(const json_t *list) {
  static const int MIN[RUN_NUMBERS] = {1, -1, 0, INT16_MIN, INT16_MIN};
  static const int MAX[RUN_NUMBERS] = {REPLAY_MAX_TICKS, 1, UINT16_MAX, INT16_MAX, INT16_MAX};
  int numbers[RUN_NUMBERS] = {0};
  int count = json_length(list, RUN_NUMBERS);
  if (count != RUN_NUMBERS && count != SHORT_RUN_NUMBERS) {
    json_report(list, "must be [ticks, move, buttons], then the aim's x and y if it fires");
  }
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    numbers[item.index] = json_int(&item, MIN[item.index], MAX[item.index]);
  }
  return (input_run_t){
      {(int16_t)numbers[1], (uint16_t)numbers[2], (int16_t)numbers[3], (int16_t)numbers[4]},
      numbers[0]};
}

static void read_inputs(replay_t *replay, const json_t *list) {
  replay->run_count = json_length(list, REPLAY_MAX_TICKS);
  replay->runs = ARENA_ARRAY(&replay->arena, input_run_t, replay->run_count);
  int64_t ticks = 0;
  for (json_t item = json_first(list); item.index < replay->run_count; item = json_next(item)) {
    ticks += (replay->runs[item.index] = replay_read_run(&item)).ticks;
  }
  if (ticks != replay->ticks) {
    json_report(list, "last %lld ticks, but \"ticks\" is %d", (long long)ticks, replay->ticks);
  }
}

static void *read_numbers(replay_t *replay, const json_t *root, const char *key, int expected) {
  json_t list = json_member(root, key);
  int *numbers = ARENA_ARRAY(&replay->arena, int, expected);
  if (json_length(&list, INT32_MAX) != expected) {
    json_report(&list, "must hold %d numbers for %d ticks", expected, replay->ticks);
    return numbers;
  }
  for (json_t item = json_first(&list); item.index < expected; item = json_next(item)) {
    numbers[item.index] = json_int(&item, INT32_MIN, INT32_MAX);
  }
  return numbers;
}

bool replay_parse(replay_t *replay, source_t source, problems_t *problems) {
  *replay = (replay_t){0};
  json_document_t document;
  json_t root = json_open(&document, source, REPLAY_VERSION, &replay->arena, problems);
  if (root.node && fields_read(&root, REPLAY_FIELDS, NULL, replay)) {
    json_t inputs = json_member(&root, "inputs");
    read_inputs(replay, &inputs);

    replay->track_count = replay->ticks / REPLAY_TRACK_INTERVAL;
    const int *checks = read_numbers(replay, &root, "checks", replay->ticks);
    replay->checks = ARENA_ARRAY(&replay->arena, uint16_t, replay->ticks);
    for (int i = 0; i < replay->ticks; i++) {
      replay->checks[i] = (uint16_t)checks[i];
    }
    replay->track = read_numbers(replay, &root, "track", 2 * replay->track_count);
  }
  bool sound = json_close(&document);
  if (!sound) {
    replay_free(replay);
  }
  return sound;
}

void replay_copy(replay_t *to, const replay_t *from) {
  char *text = replay_write(from);
  replay_free(to);
  replay_parse(to, source_of_text("replay", text), &(problems_t){0});
  free(text);
}
