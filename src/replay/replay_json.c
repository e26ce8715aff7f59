#include "base/format.h"
#include "replay/replay.h"

#include <stdlib.h>

CAUSE(not_an_input)
CAUSE(wrong_duration, (double, total), (int, ticks))
CAUSE(wrong_count, (int, count), (int, ticks))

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
    json_report(list, cause_not_an_input());
  }
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    numbers[item.index] = json_int(&item, MIN[item.index], MAX[item.index]);
  }
  return (input_run_t){
      {(int16_t)numbers[1], (uint16_t)numbers[2], (int16_t)numbers[3], (int16_t)numbers[4]},
      numbers[0]};
}

static void read_inputs(replay_t *replay, const json_t *list) {
  int count = json_length(list, REPLAY_MAX_TICKS);
  int64_t ticks = 0;
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    input_run_t run = replay_read_run(&item);
    LIST_APPEND(replay->runs, replay->run_count, run);
    ticks += run.ticks;
  }
  if (ticks != replay->ticks) {
    json_report(list, cause_wrong_duration((double)ticks, replay->ticks));
  }
}

// The list's first number; an absent one, with a problem, unless it has as many as expected.
static json_t first_number(const replay_t *replay, const json_t *list, int expected) {
  if (json_length(list, INT32_MAX) == expected && cJSON_IsArray(list->node)) {
    return json_first(list);
  }
  json_report(list, cause_wrong_count(expected, replay->ticks));
  return (json_t){0};
}

static int take_number(json_t *item) {
  int number = json_int(item, INT32_MIN, INT32_MAX);
  *item = json_next(*item);
  return number;
}

static void read_checks(replay_t *replay, const json_t *list) {
  int count = 0;
  for (json_t item = first_number(replay, list, replay->ticks); item.node;) {
    LIST_APPEND(replay->checks, count, (uint16_t)take_number(&item));
  }
}

static void read_track(replay_t *replay, const json_t *list) {
  for (json_t item = first_number(replay, list, 2 * (replay->ticks / REPLAY_TRACK_INTERVAL));
       item.node;) {
    int x = take_number(&item);
    LIST_APPEND(replay->track, replay->track_count, ((vec_t){x, take_number(&item)}));
  }
}

bool replay_parse(replay_t *replay, source_t source, problems_t *problems) {
  *replay = (replay_t){0};
  json_document_t document;
  json_t root =
      format_open(&document, source, FORMAT_REPLAY, REPLAY_VERSION, &replay->arena, problems);
  if (root.node && fields_read(&root, REPLAY_FIELDS, NULL, replay)) {
    json_t inputs = json_member(&root, "inputs");
    json_t checks = json_member(&root, "checks");
    json_t track = json_member(&root, "track");
    read_inputs(replay, &inputs);
    read_checks(replay, &checks);
    read_track(replay, &track);
  }
  bool valid = json_close(&document);
  if (!valid) {
    replay_free(replay);
  }
  return valid;
}

void replay_copy(replay_t *to, const replay_t *from) {
  char *text = replay_write(from);
  replay_free(to);
  replay_parse(to, source_of_text("replay", text), &(problems_t){0});
  free(text);
}
