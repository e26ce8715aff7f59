// A classic cutscene file. Its commands carry over, without their pictures and voices.

#include "workbook/convert.h"

#include <stdio.h>
#include <string.h>

CAUSE(line_not_text)
CAUSE(not_cutscenes)

enum { TICKS_PER_SECOND = 60, LONGEST_DELAY_MS = 60000 };

#define NAME_OPENS "【"
#define NAME_CLOSES "】"

static void add_line(cJSON *commands, const json_t *line) {
  json_t value = json_member(line, "text");
  if (!cJSON_IsString(value.node)) {
    json_report(&value, cause_line_not_text());
    return;
  }
  char *text = arena_copy_text(line->document->arena, value.node->valuestring);
  char *close =
      strncmp(text, NAME_OPENS, strlen(NAME_OPENS)) == 0 ? strstr(text, NAME_CLOSES) : NULL;
  cJSON *command = json_append_object(commands);
  cJSON_AddStringToObject(command, "say", close ? close + strlen(NAME_CLOSES) : text);
  if (close) {
    *close = '\0';
    cJSON_AddStringToObject(command, "speaker", text + strlen(NAME_OPENS));
  }
}

// A picture covers the stage, so without one the stage just fades.
static const struct {
  const char *type, *name, *key, *value;
} TRANSLATIONS[] = {
    {"showImg", NULL, "fade", "out"},
    {"hideImg", NULL, "fade", "in"},
    {"fadeOut", NULL, "fade", "out"},
    {"fadeIn", NULL, "fade", "in"},
    {"fadeHalf", NULL, "picture", "dim"},
    {"gameEnd", NULL, "end", "end"},
    {"playBGM", "boss", "music", "boss"},
    {"playBGM", "deadEnd", "music", "ending-corrected"},
    {"playBGM", "trueEnd", "music", "ending-printed"},
    {"playBGM", NULL, "music", "ending-stopped"},
};

static void add_plain(cJSON *commands, const char *key, const char *value) {
  cJSON *command = json_append_object(commands);
  cJSON_AddStringToObject(command, key, value);
}

static void add_translation(cJSON *commands, const json_t *event, const char *type) {
  const char *name = cJSON_GetStringValue(json_member(event, "name").node);
  for (int i = 0; i < COUNT_OF(TRANSLATIONS); i++) {
    if (strcmp(TRANSLATIONS[i].type, type) == 0 &&
        (!TRANSLATIONS[i].name || (name && strcmp(TRANSLATIONS[i].name, name) == 0))) {
      add_plain(commands, TRANSLATIONS[i].key, TRANSLATIONS[i].value);
      return;
    }
  }
}

static void add_commands(cJSON *commands, const json_t *event) {
  const char *type = cJSON_GetStringValue(json_member(event, "type").node);
  if (type && strcmp(type, "dialog") == 0) {
    json_t texts = json_member(event, "texts");
    int count = json_length(&texts, STAGE_MAX_COMMANDS);
    for (json_t line = json_first(&texts); line.index < count; line = json_next(line)) {
      add_line(commands, &line);
    }
  } else if (type && strcmp(type, "delay") == 0) {
    json_t time = json_member(event, "time");
    cJSON *command = json_append_object(commands);
    cJSON_AddNumberToObject(
        command, "delay",
        int_max(int_scale(json_int(&time, 0, LONGEST_DELAY_MS), TICKS_PER_SECOND, 1000), 1));
  } else if (type && strcmp(type, "turn") == 0) {
    json_t facing = json_member(event, "facing");
    add_plain(commands, "turn", json_int(&facing, -1, 1) < 0 ? "left" : "right");
  } else if (type) {
    add_translation(commands, event, type);
  }
}

static bool came_earlier(const patches_t *dramas, int index) {
  for (int i = 0; i < index; i++) {
    if (dramas->list[i].number == dramas->list[index].number) {
      return true;
    }
  }
  return false;
}

void import_cutscenes(cJSON *stage, const plan_t *plan, const json_t *cutscenes) {
  cJSON *list = cJSON_AddArrayToObject(stage, "cutscenes");
  if (cutscenes->node && !cJSON_IsObject(cutscenes->node)) {
    json_report(cutscenes, cause_not_cutscenes());
  }
  for (int i = 0; i < plan->dramas.count; i++) {
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "%d", plan->dramas.list[i].number);
    json_t entry = json_member(cutscenes, id);
    bool waits = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(entry.node, "canInteract"));
    cJSON *trigger = import_add_thing(stage, "trigger", NULL, plan->dramas.list[i].box);
    cJSON_AddStringToObject(trigger, "cutscene", id);
    if (waits) {
      cJSON_AddTrueToObject(trigger, "press");
    }
    if (came_earlier(&plan->dramas, i)) {
      continue;
    }
    cJSON *cutscene = json_append_object(list);
    cJSON_AddStringToObject(cutscene, "id", id);
    cJSON_AddTrueToObject(cutscene, "lock");
    if (waits) {
      cJSON_AddTrueToObject(cutscene, "repeat");
    }
    cJSON *commands = cJSON_AddArrayToObject(cutscene, "commands");
    json_t events = json_member(&entry, "events");
    int count = json_length(&events, STAGE_MAX_COMMANDS);
    for (json_t event = json_first(&events); event.index < count; event = json_next(event)) {
      add_commands(commands, &event);
    }
  }
}
