// The workshop: a pack being edited, the tool in hand, and the view of one of its rooms.
//
// An edit changes the room's JSON and calls editor_commit, which records it for undo and compiles
// it with the game's own loader. The result is the game's room, so the game draws it.
#pragma once

#include "draw/scene.h"
#include "edit/history.h"
#include "edit/spots.h"
#include "screens/game.h"
#include "world/review.h"

enum { MAX_FAULTS = 256, SCENERY_PITCH = CELL / 10 };

typedef enum {
  TOOL_SELECT,
  TOOL_PAINT,
  TOOL_RECTANGLE,
  TOOL_FILL,
  TOOL_ERASE,
  TOOL_PICK,
  TOOL_WIRE,
  TOOL_PATH,
  TOOL_HAND, // the page turns its drags into pans
} tool_t;

typedef enum { BRUSH_TILE, BRUSH_THING, BRUSH_ART, BRUSH_TRIMMING } brush_group_t;

extern const char *const TOOL_NAMES[];
extern const char *const BRUSH_GROUP_NAMES[];
extern const char *const TRIMMING_NAMES[]; // the scenery that is not a sprite

typedef struct {
  brush_group_t group;
  int index;            // a tile_t, a kind_t or one of TRIMMING_NAMES
  char name[NAME_SIZE]; // theirs, or a sprite's
} brush_t;

typedef struct {
  rect_t cells;   // whose tiles go with it; often empty
  bool is_lifted; // they are in the editor's `lifted`
  bool has[LIST_COUNT][STAGE_MAX_SCENERY];
} selection_t;

typedef struct {
  char tiles[STAGE_MAX_SIDE][STAGE_MAX_SIDE]; // of the selected area
  char under[STAGE_MAX_SIDE][STAGE_MAX_SIDE]; // the whole room, without them
} lifted_t;

typedef enum {
  DRAG_NONE,
  DRAG_STROKE,
  DRAG_RUB_OUT, // things or scenery
  DRAG_MARQUEE,
  DRAG_WIRE,
  // These are done afresh, on the room as it was, whenever the pointer moves.
  DRAG_RECTANGLE,
  DRAG_PLACE,
  DRAG_MOVE,
  DRAG_SPOT,
  DRAG_SIZE,
  DRAG_ROOM_SIZE,
} drag_kind_t;

typedef struct {
  drag_kind_t kind;
  vec_t from, last;
  bool fine;     // half cells
  char symbol;   // being painted
  int which;     // the spot that is held, or the list that is being rubbed out
  cJSON *before; // the room
  rect_t cells_before;
} drag_t;

// A problem with the room.
typedef struct {
  int list, index;     // the item at fault, or NONE
  int step;            // the command at fault, or NONE
  char key[NAME_SIZE]; // or ""; for advice, the name that it speaks of
  rect_t box;          // empty if it has no place
  const char *text;    // the problem's JSON; or, for advice, a text key
  bool is_advice;      // it does not stop the room being played
} fault_t;

typedef struct {
  vec_t at;
  bool jumps; // it came here through a portal, or by dying
  bool died;
} footprint_t;

// A go at the room, by its author or by the solver.
typedef struct {
  bool running, from_start;
  char room[NAME_SIZE]; // that the trail is in
  footprint_t *trail;
  int trail_count, warps;
  cJSON *inputs; // of the rooms that have been left
  int taken;     // the serial of the last stay among them
  arena_t arena;
  pack_run_t script; // the solver's
  int ticks_before;  // spent in the rooms that have been left
} playtest_t;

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
  int edition;         // rises whenever the rooms change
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
  lifted_t lifted;
  drag_t drag;
  playtest_t playtest;

  point_t screen;             // in its own pixels
  area_t desk;                // the part of it that no panel covers
  char drawn_zone[NAME_SIZE]; // whose atlas the page has rasterised
  viewpoint_t eye;
  vec_t pointer; // in the room
  bool has_pointer;
  bool by_finger; // which is given a longer reach

  problems_t refusals; // why the last request was not carried out
  const char *notice;  // a text key, for the page to show once
} editor_t;

// Opens on a blank room.
void editor_start(editor_t *editor, game_t *game, scene_t *scene);
void editor_free(editor_t *editor);

// A stage or a pack as a pack, with its run. NULL, with a refusal, unless it can be worked on.
cJSON *editor_read(editor_t *editor, source_t source);

// Takes over `pack`, in place of the one being edited.
void editor_open(editor_t *editor, cJSON *pack);

// The pack as of the last commit, with `run` unless that is NULL. The caller frees it.
char *editor_write(const editor_t *editor, const cJSON *run);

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

// False, with a refusal, if the room has more of something than a stage may.
bool editor_is_within_limits(editor_t *editor);

// Ends an edit. One that takes the pack past a limit is refused and taken back.
void editor_commit(editor_t *editor);
bool editor_record(editor_t *editor);    // the same, of an edit already on show; true if it was one
void editor_take_back(editor_t *editor); // all since the last commit
void editor_undo(editor_t *editor);
void editor_redo(editor_t *editor);
void editor_turn_to(editor_t *editor, int room);

// Keeps a copy of `inputs` as the pack's run, if they solve it.
bool editor_adopt_run(editor_t *editor, const cJSON *inputs);

// Tries the run again, if the pack has changed since.
int editor_proven_ticks(editor_t *editor);
