#include "edit/editor.h"

#include "base/format.h"
#include "edit/drag.h"
#include "edit/editor_camera.h"
#include "edit/playtest.h"
#include "edit/preview.h"
#include "edit/selection.h"
#include "session/modes/author_run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

CAUSE(past_workshop_limit, (int, limit), (int, depth))

// What is left of a file's limit is for the run.
enum { PACK_MAX_BYTES = SOURCE_MAX_BYTES - (1 << 20) };

const char *const TOOL_NAMES[] = {"select", "paint", "rectangle", "fill", "erase",
                                  "pick",   "wire",  "path",      "hand", NULL};
const char *const BRUSH_GROUP_NAMES[] = {"tile", "kind", "art", "trimming", NULL};
const char *const TRIMMING_NAMES[] = {"ribbon", "cord", "digits", NULL};

static cJSON *pack_of(cJSON *room) {
  cJSON *pack = cJSON_CreateObject();
  put_value(pack, "version", cJSON_CreateNumber(PACK_VERSION));
  cJSON_AddItemToArray(list_in(pack, "rooms"), room);
  return pack;
}

static int depth_of(const cJSON *node) {
  int deepest = 0;
  EACH_IN (child, node) {
    deepest = int_max(deepest, depth_of(child.item));
  }
  return deepest + 1;
}

// Whatever passes can be stored and opened again.
static bool is_workable(editor_t *editor, const char *name, const cJSON *pack, size_t length) {
  arena_t scratch = {0};
  json_document_t document = {name, &editor->refusals, &scratch, NULL, editor->refusals.count};
  json_t root = {&document, pack};
  json_t rooms = json_member(&root, "rooms");
  const char *title = NULL;
  if (length > PACK_MAX_BYTES || depth_of(pack) > CJSON_NESTING_LIMIT) {
    json_report(&root, cause_past_workshop_limit(PACK_MAX_BYTES >> 20, CJSON_NESTING_LIMIT));
  } else if (pack_read_cover(&root, &title)) {
    JSON_EACH (room, &rooms) {
      draft_check_shape(rooms.node->child->next ? &room : &(json_t){&document, room.node});
    }
  }
  arena_free(&scratch);
  return json_is_valid(&document);
}

// The loader is shown only the version, since a pack may have many rooms.
static bool has_known_version(editor_t *editor, const char *name, const cJSON *room) {
  cJSON *heading = cJSON_CreateObject();
  put_value(heading, "version", cJSON_Duplicate(cJSON_GetObjectItem(room, "version"), true));
  char *text = json_finish(heading);
  json_document_t document;
  json_open(&document, source_of_text(name, text), STAGE_VERSION, NULL, &editor->refusals);
  free(text);
  return json_close(&document);
}

cJSON *editor_read(editor_t *editor, source_t source) {
  json_document_t document;
  if (!format_open(&document, source, FORMAT_STAGE | FORMAT_PACK,
                   int_max(PACK_VERSION, STAGE_VERSION), NULL, &editor->refusals)
           .node) {
    json_close(&document);
    return NULL;
  }
  cJSON *pack =
      cJSON_HasObjectItem(document.root, "rooms") ? document.root : pack_of(document.root);
  cJSON *run = cJSON_DetachItemFromObject(pack, "run");
  char *text = cJSON_PrintUnformatted(pack);
  bool valid = is_workable(editor, source.name, pack, strlen(text));
  free(text);
  EACH_IN (room, cJSON_GetObjectItem(pack, "rooms")) {
    valid = valid && has_known_version(editor, source.name, room.item);
  }
  put_value(pack, "run", run);
  if (!valid) {
    cJSON_Delete(pack);
  }
  editor->cut_line = valid ? review_cut_line(source.text) : editor->cut_line;
  return valid ? pack : NULL;
}

void editor_turn_to(editor_t *editor, int room) {
  drag_forget(editor);
  selection_clear(editor);
  editor->room = int_clamp(room, 0, cJSON_GetArraySize(editor_rooms(editor)) - 1);
  preview_refresh(editor);
  editor_camera_fit(editor);
}

void editor_open(editor_t *editor, cJSON *pack) {
  cJSON_Delete(editor->pack);
  cJSON_Delete(editor->run);
  playtest_free(&editor->playtest);
  editor->pack = pack;
  editor->run = cJSON_DetachItemFromObject(pack, "run");
  editor->proven_ticks = NONE;
  editor->is_known_valid = false;
  history_begin(&editor->history, cJSON_PrintUnformatted(pack));
  editor_turn_to(editor, 0);
}

void editor_start(editor_t *editor, game_t *game, scene_t *scene) {
  memset(editor, 0, sizeof *editor);
  editor->game = game;
  editor->scene = scene;
  editor->screen = (point_t){SCREEN_WIDTH, SCREEN_HEIGHT};
  editor->desk = (area_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
  editor->tool = TOOL_PAINT;
  editor->brush = (brush_t){BRUSH_TILE, TILE_WALL, "wall"};
  editor->media = media_load(game->assets, &editor->media_arena, &editor->refusals);
  editor_open(editor, pack_of(draft_blank()));
}

void editor_free(editor_t *editor) {
  drag_forget(editor);
  cJSON_Delete(editor->pack);
  cJSON_Delete(editor->run);
  history_free(&editor->history);
  playtest_free(&editor->playtest);
  art_free(&editor->art);
  arena_free(&editor->fault_arena);
  arena_free(&editor->media_arena);
}

char *editor_write(const editor_t *editor, const cJSON *run) {
  const char *pack = editor->history.text;
  if (!run) {
    return strdup(pack);
  }
  // Spliced in before the last brace, since this follows every edit and the pack may be large.
  char *inputs = cJSON_PrintUnformatted(run);
  size_t size = strlen(pack) + strlen(inputs) + sizeof ",\"run\":";
  char *text = malloc(size);
  snprintf(text, size, "%.*s,\"run\":%s}", (int)strlen(pack) - 1, pack, inputs);
  free(inputs);
  return text;
}

static void note_change(editor_t *editor) {
  editor->edition++;
  editor->cut_line = 0;
  editor->revision++;
  editor->proven_ticks = NONE;
  editor->is_known_valid = false;
}

static bool has_as_many_items(const cJSON *room, const cJSON *other) {
  for (list_t list = 0; list < LIST_COUNT; list++) {
    if (cJSON_GetArraySize(draft_list(room, list)) != cJSON_GetArraySize(draft_list(other, list))) {
      return false;
    }
  }
  return true;
}

// Items stay selected where none has come or gone, so that their properties stay in the margin.
static void reload(editor_t *editor, int room) {
  cJSON *old_pack = editor->pack;
  const cJSON *old_room = editor_room(editor);
  editor->pack = cJSON_Parse(editor->history.text);
  if (room != editor->room || !editor_room(editor)) {
    editor_turn_to(editor, room);
  } else {
    drag_forget(editor);
    if (editor->selection.cells.w || !has_as_many_items(old_room, editor_room(editor))) {
      selection_clear(editor);
    }
    preview_refresh(editor);
  }
  cJSON_Delete(old_pack);
}

void editor_take_back(editor_t *editor) { reload(editor, editor->room); }

bool editor_is_within_limits(editor_t *editor) {
  return is_workable(editor, "workshop", editor->pack, 0);
}

bool editor_record(editor_t *editor) {
  char *text = cJSON_PrintUnformatted(editor->pack);
  if (!is_workable(editor, "workshop", editor->pack, strlen(text))) {
    free(text);
    editor_take_back(editor);
    return false;
  }
  bool has_changed = history_record(&editor->history, text, editor->room);
  if (has_changed) {
    note_change(editor);
  }
  return has_changed;
}

void editor_commit(editor_t *editor) {
  if (editor_record(editor)) {
    preview_refresh(editor);
  }
}

static void follow_step(editor_t *editor, const step_t *step) {
  if (step) {
    note_change(editor);
    reload(editor, step->room);
  }
}

void editor_undo(editor_t *editor) { follow_step(editor, history_undo(&editor->history)); }
void editor_redo(editor_t *editor) { follow_step(editor, history_redo(&editor->history)); }

static finish_t finish_of(const editor_t *editor, const cJSON *run) {
  char *text = editor_write(editor, run);
  finish_t finish = author_run_finish(source_of_text("", text));
  free(text);
  return finish;
}

static void note_proof(editor_t *editor, finish_t finish) {
  editor->proven_ticks = finish.ticks;
  editor->proven_rooms = finish.rooms_entered;
}

bool editor_adopt_run(editor_t *editor, const cJSON *inputs) {
  finish_t finish = finish_of(editor, inputs);
  if (finish.ticks) {
    cJSON_Delete(editor->run);
    editor->run = cJSON_Duplicate(inputs, true);
    note_proof(editor, finish);
    editor->revision++;
  }
  return finish.ticks;
}

int editor_proven_ticks(editor_t *editor) {
  if (editor->proven_ticks == NONE) {
    note_proof(editor, editor->run ? finish_of(editor, editor->run) : (finish_t){0});
  }
  return editor->proven_ticks;
}
