#include "stage/reading.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_WAIT = 60 * 60, SPOKEN_LINE_TICKS = 240 };

typedef struct {
  const char *id;
  bool lock, repeat;
} header_t;

static const field_t HEADER_FIELDS[] = {
    FIELD(header_t, id, "id", NAME, .required = true),
    FIELD(header_t, lock, "lock", BOOL, ),
    FIELD(header_t, repeat, "repeat", BOOL, ),
    CUSTOM_FIELD("commands", .required = true),
    {0},
};

static const field_t DIALOG_FIELDS[] = {
    FIELD(command_t, line, "dialog", NAME, .required = true),
    FIELD(command_t, speaker, "speaker", NAME, .required = true),
    FIELD(command_t, ticks, "ticks", INT, .min = 1, .max = LONGEST_WAIT),
    {0},
};

static const field_t SAY_FIELDS[] = {
    FIELD(command_t, line, "say", TEXT, .required = true),
    FIELD(command_t, speaker, "speaker", TEXT, ),
    FIELD(command_t, ticks, "ticks", INT, .min = 1, .max = LONGEST_WAIT),
    {0},
};

static const field_t DELAY_FIELDS[] = {
    FIELD(command_t, ticks, "delay", INT, .min = 1, .max = LONGEST_WAIT),
    {0},
};

static command_t read_command(const json_t *json, bool locked) {
  command_t command = {.kind = COMMAND_DELAY};
  bool literal = json_member(json, "say").node;
  if (literal || json_member(json, "dialog").node) {
    command = (command_t){COMMAND_DIALOG, "", "", literal, locked ? 0 : SPOKEN_LINE_TICKS};
    fields_read(json, literal ? SAY_FIELDS : DIALOG_FIELDS, NULL, &command);
  } else if (json_member(json, "delay").node) {
    fields_read(json, DELAY_FIELDS, NULL, &command);
  } else {
    json_report(json, "must be a command: \"dialog\", \"say\" or \"delay\"");
  }
  return command;
}

static cutscene_t read_cutscene(reading_t *reading, const json_t *json) {
  header_t header = {.id = ""};
  fields_read(json, HEADER_FIELDS, NULL, &header);
  cutscene_t cutscene = {.id = header.id, .locks_controls = header.lock, .seen_flag = NONE};

  char flag[NAME_SIZE];
  if (snprintf(flag, sizeof flag, "%s/%s", reading->stage->id, header.id) >= NAME_SIZE) {
    json_report(json, "its id and the stage's are together over %d characters", NAME_SIZE - 2);
  } else if (!header.repeat) {
    cutscene.seen_flag = reading_flag(reading, json, flag);
  }

  json_t list = json_member(json, "commands");
  int count = json_length(&list, STAGE_MAX_COMMANDS);
  command_t *commands = ARENA_ARRAY(&reading->stage->arena, command_t, count);
  for (json_t item = json_first(&list); item.index < count; item = json_next(item)) {
    commands[item.index] = read_command(&item, header.lock);
  }
  cutscene.commands = commands;
  cutscene.command_count = count;
  return cutscene;
}

void read_cutscenes(reading_t *reading) {
  json_t list = json_member(reading->root, "cutscenes");
  int count = json_length(&list, STAGE_MAX_CUTSCENES);
  cutscene_t *cutscenes = ARENA_ARRAY(&reading->stage->arena, cutscene_t, count);
  for (json_t item = json_first(&list); item.index < count; item = json_next(item)) {
    const char *id = (cutscenes[item.index] = read_cutscene(reading, &item)).id;
    for (int earlier = 0; earlier < item.index; earlier++) {
      if (*id && strcmp(cutscenes[earlier].id, id) == 0) {
        json_report(&item, "the id \"%s\" is already that of cutscenes[%d]", id, earlier);
      }
    }
  }
  reading->stage->cutscenes = cutscenes;
  reading->stage->cutscene_count = count;
}
