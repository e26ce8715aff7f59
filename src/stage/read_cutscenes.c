#include "stage/reading.h"

#include <stdio.h>
#include <string.h>

CAUSE(not_a_command)
CAUSE(needs_lock)
CAUSE(no_earlier_choice, (const char *, name))
CAUSE(too_many_options, (int, limit))
CAUSE(long_cutscene_id, (int, limit))
CAUSE(cutscene_id_taken, (const char *, id), (int, index))

const field_t CUTSCENE_FIELDS[] = {
    FIELD(cutscene_t, id, "id", NAME, .required = true),
    FIELD(cutscene_t, locks_controls, "lock", BOOL, ),
    FIELD(cutscene_t, repeats, "repeat", BOOL, ),
    FIELD(cutscene_t, on_entry, "entry", BOOL, ),
    FLAG_CONDITION_FIELDS,
    CUSTOM_FIELD("commands", .required = true),
    {0},
};

static int flag_named(reading_t *reading, const json_t *json, const char *name) {
  return name ? reading_flag(reading, json, name) : NONE;
}

static void number_flags(reading_t *reading, const json_t *json, condition_t *condition) {
  condition->if_flag = flag_named(reading, json, condition->if_name);
  condition->unless_flag = flag_named(reading, json, condition->unless_name);
}

static command_t read_command(reading_t *reading, const json_t *json, bool locked) {
  const command_form_t *form = COMMAND_FORMS;
  while (form->fields && !json_member(json, form->fields[0].key).node) {
    form++;
  }
  command_t command = {.kind = COMMAND_DELAY};
  if (form->fields) {
    command = form->defaults;
    command.ticks = command.kind == COMMAND_DIALOG && !locked ? SPOKEN_LINE_TICKS : command.ticks;
    fields_read(json, form->fields, COMMAND_CONDITION_FIELDS, &command);
  } else {
    json_report(json, cause_not_a_command());
  }
  command.literal = json_member(json, "say").node;
  command.line = command.line ? command.line : command.name;
  command.speaker = command.speaker ? command.speaker : "";
  command.flag = flag_named(reading, json, command.kind == COMMAND_SET ? command.name : NULL);
  number_flags(reading, json, &command.condition);
  if (!locked && !command_may_play_over(command.kind)) {
    json_report(json, cause_needs_lock());
  }
  return command;
}

static int find_option(const command_t *commands, const json_t *json) {
  const char *name = commands[json->index].when_name;
  for (int i = json->index - 1; name && i >= 0; i--) {
    if (commands[i].kind == COMMAND_CHOICE && strcmp(commands[i].name, name) == 0) {
      return i;
    }
  }
  if (name) {
    json_report(json, cause_no_earlier_choice(name));
  }
  return NONE;
}

static void read_commands(reading_t *reading, const json_t *json, cutscene_t *cutscene) {
  json_t list = json_member(json, "commands");
  int count = json_length(&list, STAGE_MAX_COMMANDS);
  command_t *commands = ARENA_ARRAY(&reading->stage->arena, command_t, count);
  int options = 0;
  for (json_t item = json_first(&list); item.index < count; item = json_next(item)) {
    command_t *command = &commands[item.index];
    *command = read_command(reading, &item, cutscene->locks_controls);
    command->when = find_option(commands, &item);
    options = command->kind == COMMAND_CHOICE ? options + 1 : 0;
    if (options == MOST_OPTIONS + 1) {
      json_report(&item, cause_too_many_options(MOST_OPTIONS));
    }
    cutscene->has_effects = cutscene->has_effects || options || command->kind == COMMAND_SET ||
                            command->kind == COMMAND_END;
  }
  cutscene->commands = commands;
  cutscene->command_count = count;
}

static cutscene_t read_cutscene(reading_t *reading, const json_t *json) {
  cutscene_t cutscene = {.id = "", .seen_flag = NONE};
  fields_read(json, CUTSCENE_FIELDS, NULL, &cutscene);
  char flag[NAME_SIZE];
  if (snprintf(flag, sizeof flag, "%s/%s", reading->stage->id, cutscene.id) >= NAME_SIZE) {
    json_report(json, cause_long_cutscene_id(NAME_SIZE - 2));
  } else if (!cutscene.repeats) {
    cutscene.seen_flag = reading_flag(reading, json, flag);
  }
  number_flags(reading, json, &cutscene.condition);
  read_commands(reading, json, &cutscene);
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
        json_report(&item, cause_cutscene_id_taken(id, earlier));
      }
    }
  }
  reading->stage->cutscenes = cutscenes;
  reading->stage->cutscene_count = count;
}
