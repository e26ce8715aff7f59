#include "session/pack.h"

#include "base/format.h"

#include <stdio.h>
#include <stdlib.h>

CAUSE(no_rooms)
CAUSE(room_id_taken, (const char *, id), (int, index))

static const field_t PACK_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    {.key = "title", .type = FIELD_TEXT},
    CUSTOM_FIELD("rooms", .required = true),
    CUSTOM_FIELD("run", ),
    {0},
};

bool pack_read_cover(const json_t *root, const char **title) {
  *title = "";
  json_t rooms = json_member(root, "rooms");
  if (fields_read(root, PACK_FIELDS, NULL, (void *)title) && !json_length(&rooms, PACK_MAX_ROOMS) &&
      json_is_valid(root->document)) {
    json_report(&rooms, cause_no_rooms());
  }
  return json_is_valid(root->document);
}

pack_run_t pack_read_run(const cJSON *inputs, arena_t *arena) {
  static problems_t ignored;
  ignored.count = 0;
  json_document_t document = {"", &ignored, arena};
  json_t list = {&document, inputs};
  int count = json_length(&list, REPLAY_MAX_TICKS);
  input_run_t *runs = ARENA_ARRAY(arena, input_run_t, count);
  int ticks = 0;
  for (json_t item = json_first(&list); item.index < count; item = json_next(item)) {
    runs[item.index] = replay_read_run(&item);
    runs[item.index].input.buttons &= INPUT_ASSISTS - 1; // a run has to arrive without them
    ticks += runs[item.index].ticks;
    if (ignored.count || ticks > REPLAY_MAX_TICKS) {
      return (pack_run_t){0};
    }
  }
  return (pack_run_t){runs, count};
}

static void read_rooms(pack_t *pack, const json_t *list) {
  arena_t *arena = &pack->arena;
  int count = cJSON_GetArraySize(list->node);
  source_t *rooms = ARENA_ARRAY(arena, source_t, count);
  pack->rooms = rooms;
  pack->ids.names = ARENA_ARRAY(arena, const char *, count);
  pack->goal = ARENA_ARRAY(arena, goal_t, 1);
  JSON_EACH (room, list) {
    char name[2 * NAME_SIZE];
    const char *file = list->document->file;
    snprintf(name, sizeof name, "%.90s%srooms[%d]", file, *file ? ": " : "", room.index);
    char *text = cJSON_PrintUnformatted(room.node);
    rooms[room.index] = source_of_text(arena_copy_text(arena, name), arena_copy_text(arena, text));
    free(text);
    stage_t *stage = stage_parse(rooms[room.index], list->document->problems);
    if (!stage) {
      return;
    }
    if (names_have(pack->ids, stage->id)) {
      json_report(&room, cause_room_id_taken(stage->id, names_find(pack->ids, stage->id)));
    }
    pack->ids.names[pack->ids.count++] = arena_copy_text(arena, stage->id);
    goal_add_room(pack->goal, stage, arena);
    stage_free(stage);
  }
  goal_settle(pack->goal, 0); // the first entrance sorts first
}

bool pack_parse(pack_t *pack, source_t source, problems_t *problems) {
  *pack = (pack_t){0};
  json_document_t document;
  json_t root = format_open(&document, source, FORMAT_PACK, PACK_VERSION, &pack->arena, problems);
  if (root.node && pack_read_cover(&root, &pack->title)) {
    json_t rooms = json_member(&root, "rooms");
    read_rooms(pack, &rooms);
    pack->run = pack_read_run(json_member(&root, "run").node, &pack->arena);
  }
  bool valid = json_close(&document);
  if (!valid) {
    pack_free(pack);
  }
  return valid;
}

bool pack_of_stage(pack_t *pack, source_t source, problems_t *problems) {
  *pack = (pack_t){.title = ""};
  stage_t *stage = stage_parse(source, problems);
  if (!stage) {
    return false;
  }
  arena_t *arena = &pack->arena;
  source_t *room = ARENA_ARRAY(arena, source_t, 1);
  *room = source_of_text(arena_copy_text(arena, source.name), arena_copy_text(arena, source.text));
  pack->rooms = room;
  pack->ids = (names_t){ARENA_ARRAY(arena, const char *, 1), 1};
  pack->ids.names[0] = arena_copy_text(arena, stage->id);
  pack->goal = goal_of_stage(stage, stage_find_entrance(stage, NULL), arena);
  stage_free(stage);
  return true;
}

void pack_free(pack_t *pack) {
  arena_free(&pack->arena);
  *pack = (pack_t){0};
}

source_t pack_room(const pack_t *pack, const char *id) {
  return pack->rooms[names_find(pack->ids, id)];
}
