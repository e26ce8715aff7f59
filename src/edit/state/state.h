// All that the workshop holds: a pack being edited, the tool in hand, and the view of one of its
// rooms. editor/editor.h says how it changes.
#pragma once

#include "draw/scene.h"
#include "edit/document/grid.h"
#include "edit/document/history.h"
#include "edit/state/brush.h"
#include "edit/state/editor_camera.h"
#include "edit/state/fault.h"
#include "edit/state/playtest_state.h"
#include "edit/state/selection_state.h"
#include "edit/state/tool.h"
#include "screens/game.h"
#include "world/review.h"

enum { MAX_FAULTS = 256 };

typedef struct {
  game_t *game;
  scene_t *scene;
  art_t art; // the index of the room's zone

  cJSON *pack;
  int room;
  history_t history;
  cJSON *run;          // the way through that a link will carry
  int proven_ticks;    // what it takes; 0 if it does not arrive; NONE until it has been tried again
  int proven_rooms;    // that it goes through
  bool is_known_valid; // every room has been checked since the last change
  int edit_count;      // rises whenever the rooms change
  int revision;        // rises whenever the draft should be stored

  arena_t fault_arena;
  fault_t faults[MAX_FAULTS];
  int fault_count;
  media_t media;
  arena_t media_arena;
  int cut_line; // of the file that was opened, until the first edit; see review_cut_line

  tool_t tool;
  brush_t brush;
  selection_t selection;
  floating_t floating;
  drag_t drag;
  playtest_t playtest;

  editor_camera_t camera;
  bool (*has_art)(void); // all that the room needs; NULL where there is no page to print it
  vec_t pointer;         // in the room
  bool has_pointer;
  bool by_finger; // which is given a longer reach

  problems_t refusals; // why the last request was not carried out
  const char *notice;  // a text key, for the page to show once
} editor_t;

// The room on show, as it has been compiled.
static inline const stage_t *editor_stage(const editor_t *editor) {
  return editor->game->own.room.stage;
}

static inline cJSON *editor_rooms(const editor_t *editor) {
  return cJSON_GetObjectItem(editor->pack, "rooms");
}

static inline cJSON *editor_room(const editor_t *editor) {
  return cJSON_GetArrayItem(editor_rooms(editor), editor->room);
}

static inline bool editor_has_several_rooms(const editor_t *editor) {
  return editor_rooms(editor)->child->next;
}

// In pixels.
static inline point_t editor_room_size(const editor_t *editor) {
  return point_scale(point_of(grid_of(editor_room(editor)).size), CELL);
}

// Whether a press would place a thing or a piece of scenery.
static inline bool editor_is_placing(const editor_t *editor) {
  return tool_uses_brush(editor->tool) && editor->brush.group != BRUSH_TILE;
}
