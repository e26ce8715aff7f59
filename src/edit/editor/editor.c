#include "edit/editor/editor.h"

#include "edit/document/pack_draft.h"
#include "edit/editor/preview.h"
#include "edit/selection/selection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cJSON *editor_read(editor_t *editor, source_t source) {
  cJSON *pack = pack_draft_read(source, &editor->refusals);
  if (pack) {
    editor->cut_line = review_cut_line(source.text);
  }
  return pack;
}

void editor_switch_room(editor_t *editor, int room) {
  drag_forget(&editor->drag);
  selection_clear(editor);
  editor->room = int_clamp(room, 0, cJSON_GetArraySize(editor_rooms(editor)) - 1);
  preview_refresh(editor);
  editor_camera_fit(&editor->camera, editor_room_size(editor));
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
  editor_switch_room(editor, 0);
}

void editor_start(editor_t *editor, game_t *game, scene_t *scene) {
  memset(editor, 0, sizeof *editor);
  editor->game = game;
  editor->scene = scene;
  editor->camera.screen = (point_t){SCREEN_WIDTH, SCREEN_HEIGHT};
  editor->camera.viewport = (area_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
  editor->tool = TOOL_PAINT;
  editor->brush = (brush_t){BRUSH_TILE, TILE_WALL, "wall"};
  editor->media = media_load(game->assets, &editor->media_arena, &editor->refusals);
  editor_open(editor, pack_draft_of_room(draft_blank()));
}

void editor_free(editor_t *editor) {
  drag_forget(&editor->drag);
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
  editor->edit_count++;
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

// Items stay selected where none has come or gone, so that their properties stay on show.
static void reload(editor_t *editor, int room) {
  cJSON *old_pack = editor->pack;
  const cJSON *old_room = editor_room(editor);
  editor->pack = cJSON_Parse(editor->history.text);
  if (room != editor->room || !editor_room(editor)) {
    editor_switch_room(editor, room);
  } else {
    drag_forget(&editor->drag);
    if (editor->selection.cells.w || !has_as_many_items(old_room, editor_room(editor))) {
      selection_clear(editor);
    }
    preview_refresh(editor);
  }
  cJSON_Delete(old_pack);
}

void editor_take_back(editor_t *editor) { reload(editor, editor->room); }

bool editor_is_within_limits(editor_t *editor) {
  return pack_draft_is_workable("workshop", editor->pack, 0, &editor->refusals);
}

bool editor_record(editor_t *editor) {
  char *text = cJSON_PrintUnformatted(editor->pack);
  if (!pack_draft_is_workable("workshop", editor->pack, strlen(text), &editor->refusals)) {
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
