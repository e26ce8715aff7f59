#include "edit/preview.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PRUNINGS = 4, SETTLED_TICK = 600, DIGIT_WIDTH = 54, DIGIT_HEIGHT = 80 };

#define UNNAMED ": " // how the loader begins a line about a source with no name

static rect_t picture_box(const editor_t *editor, const cJSON *piece) {
  const char *name = text_in(piece, "art");
  const sprite_t *sprite = sheet_sprite(&editor->art.sheets[SHEET_ZONE], name);
  sprite = sprite ? sprite : sheet_sprite(&editor->art.sheets[SHEET_PLAY], name);
  int digits = int_clamp((int)strlen(text_in(piece, "digits")), 1, NAME_SIZE);
  area_t frame = sprite ? sprite->frame
                        : area_of((rect_t){-DIGIT_WIDTH / 2, -DIGIT_HEIGHT / 2,
                                           digits * DIGIT_WIDTH, DIGIT_HEIGHT});
  float scale = clamp((float)number_in(piece, "scale", 1), 0.05F, 8);
  bool flipped = cJSON_IsTrue(cJSON_GetObjectItem(piece, "flip"));
  transform_t pose = transform_pose(point_of(pixels_of(cJSON_GetObjectItem(piece, "at"))),
                                    (float)number_in(piece, "turn", 0) * TURN / 360,
                                    (point_t){flipped ? -scale : scale, scale});
  area_t area = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (int corner = 0; corner < 4; corner++) {
    point_t at = {corner & 1 ? frame.left : frame.right, corner & 2 ? frame.top : frame.bottom};
    area = area_including(area, transform_apply(&pose, at));
  }
  return (rect_t){(int)area.left, (int)area.top, (int)(area.right - area.left) + 1,
                  (int)(area.bottom - area.top) + 1};
}

rect_t item_box(const editor_t *editor, const cJSON *room, list_t list, cJSON *item) {
  if (!item || list == LIST_CUTSCENES) {
    return (rect_t){0};
  }
  if (list == LIST_THINGS) {
    return thing_box(room, item);
  }
  if (list == LIST_WIRES) {
    const cJSON *from = thing_find(room, text_in(item, "from")).item;
    const cJSON *to = thing_find(room, text_in(item, "to")).item;
    return from || to
               ? rect_union(thing_box(room, from ? from : to), thing_box(room, to ? to : from))
               : (rect_t){0};
  }
  if (cJSON_HasObjectItem(item, "art") || cJSON_HasObjectItem(item, "digits")) {
    return picture_box(editor, item);
  }
  spots_t spots = spots_of(room, list, item);
  rect_t box = {0};
  for (int i = 0; i < spots.count; i++) {
    rect_t around = rect_around(pixels_of(spots.all[i].pair), CELL / 2, CELL / 2);
    box = i ? rect_union(box, around) : around;
  }
  return box;
}

static int number_after(const char *text, const char *prefix, const char **rest) {
  size_t length = strlen(prefix);
  return strncmp(text, prefix, length) == 0 ? (int)strtol(text + length, (char **)rest, 10) : NONE;
}

// The loader names a place as "things[3].at" or "grid column 4, row 5".
static fault_t fault_of(const char *line) {
  line += strncmp(line, UNNAMED, strlen(UNNAMED)) == 0 ? strlen(UNNAMED) : 0;
  fault_t fault = {NONE, NONE, .text = line};
  const char *rest = line;
  int column = number_after(line, "grid column ", &rest);
  if (column != NONE) {
    fault.box = cell_rect(
        cell_of((vec_t){int_clamp(column, 0, STAGE_MAX_SIDE) * CELL,
                        int_clamp(number_after(rest, ", row ", &rest), 0, STAGE_MAX_SIDE) * CELL}));
  }
  for (list_t list = 0; list < LIST_COUNT; list++) {
    char opening[NAME_SIZE];
    snprintf(opening, sizeof opening, "%s[", LIST_NAMES[list]);
    int index = number_after(line, opening, &rest);
    if (index >= 0 && index < STAGE_MAX_SCENERY && *rest == ']' && rest[1]) {
      fault = (fault_t){(int)list, index, .text = rest + 2 + (rest[2] == ' ')};
    }
  }
  return fault;
}

static void add_fault(editor_t *editor, const cJSON *room, fault_t fault) {
  if (editor->fault_count == MAX_FAULTS) {
    return;
  }
  if (fault.list != NONE) {
    fault.box = item_box(editor, room, fault.list, draft_item(room, fault.list, fault.index));
  }
  fault.text = arena_copy_text(&editor->fault_arena, fault.text);
  editor->faults[editor->fault_count++] = fault;
}

static void advise(editor_t *editor, const cJSON *room, int thing, const char *key) {
  add_fault(editor, room, (fault_t){thing == NONE ? NONE : LIST_THINGS, thing, {0}, key, true});
}

static void advise_on_exit(editor_t *editor, const cJSON *room, const thing_t *exit) {
  const cJSON *beyond = find_by_id(editor_rooms(editor), exit->to_room);
  if (beyond && !(thing_traits(thing_find(beyond, exit->to_entrance).item) & IS_ENTRANCE)) {
    advise(editor, room, exit->listed, "no-entrance");
  } else if (!beyond && editor_rooms(editor)->child->next) {
    advise(editor, room, exit->listed, "leaves-pack");
  }
}

static void give_advice(editor_t *editor, const cJSON *room, const stage_t *stage) {
  bool can_end = stage->kinds[KIND_EXIT].count > 0;
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    can_end = can_end || stage_thing_ends_game(stage, (int)(thing - stage->things));
    if (!thing->box.w) {
      continue;
    }
    if (thing->to_room) {
      advise_on_exit(editor, room, thing);
    } else if (stage_thing_dangles(thing)) {
      advise(editor, room, thing->listed, "dangles");
    } else if (thing->kind == KIND_DOOR && !thing->input_count && !thing->flag_name) {
      advise(editor, room, thing->listed, "never-opens");
    }
  }
  if (!can_end) {
    advise(editor, room, NONE, "no-exit");
  }
  if (find_by_id(editor_rooms(editor), stage->id) != room && *stage->id) {
    add_fault(editor, room, (fault_t){NONE, NONE, .text = "id: another room of the pack has it"});
  }
}

// Never NULL, since the room's version and the shape of its grid have been checked.
static stage_t *compile(editor_t *editor, const cJSON *room, problems_t *problems) {
  static problems_t ignored;
  char *text = cJSON_PrintUnformatted(room);
  problems->count = 0;
  problems->length = 0;
  problems->text[0] = '\0';
  stage_t *stage = stage_parse_leniently(source_of_text("", text), problems);
  free(text);
  if (!art_load(&editor->art, editor->game->assets, stage->zone, &ignored)) {
    problems_add(problems, "", "zone", "there is no zone \"%s\"", stage->zone);
    stage->zone = editor->game->world.zones[0].id;
    art_load(&editor->art, editor->game->assets, stage->zone, &ignored);
  }
  backdrop_t backdrop = {0};
  backdrop_prepare(&backdrop, stage, &editor->art, problems);
  arena_free(&backdrop.arena);
  return stage;
}

// Takes out of `room` the items that `problems` are about. False if there are none.
static bool prune(cJSON *room, problems_t *problems, editor_t *noting) {
  static bool doomed[LIST_COUNT][STAGE_MAX_SCENERY];
  memset(doomed, 0, sizeof doomed);
  bool any = false;
  char *rest = NULL;
  for (char *line = strtok_r(problems->text, "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest)) {
    fault_t fault = fault_of(line);
    if (fault.list != NONE) {
      any = doomed[fault.list][fault.index] = true;
    }
    if (noting) {
      add_fault(noting, room, fault);
    }
  }
  for (list_t list = 0; list < LIST_COUNT && any; list++) {
    for (int i = cJSON_GetArraySize(draft_list(room, list)) - 1; i >= 0; i--) {
      if (doomed[list][i]) {
        cJSON_DeleteItemFromArray(draft_list(room, list), i);
      }
    }
  }
  return any;
}

// The rules and the drawing are promised a sound stage, so what is at fault is left out.
static stage_t *compile_sound_part(editor_t *editor, const cJSON *room) {
  static problems_t problems;
  stage_t *stage = compile(editor, room, &problems);
  cJSON *part = problems.count ? cJSON_Duplicate(room, true) : NULL;
  bool overflowed = problems.length > PROBLEMS_TEXT_SIZE / 2;
  bool pruned = part && prune(part, &problems, editor);
  give_advice(editor, room, stage);
  for (int round = 1; pruned || overflowed; round++) {
    for (list_t list = 0; list < LIST_COUNT && round == PRUNINGS; list++) {
      put_value(part, LIST_NAMES[list], cJSON_CreateArray());
    }
    stage_free(stage);
    stage = compile(editor, part, &problems);
    overflowed = problems.length > PROBLEMS_TEXT_SIZE / 2 && round < PRUNINGS;
    pruned = prune(part, &problems, NULL);
  }
  cJSON_Delete(part);
  return stage;
}

// A room cannot be started without a way in, so one that has none is lent one, out of sight.
static void lend_entrance(stage_t *stage) {
  thing_t *things = ARENA_ARRAY(&stage->arena, thing_t, stage->thing_count + 1);
  memcpy(things, stage->things, sizeof(thing_t) * (size_t)stage->thing_count);
  things[stage->thing_count++] = (thing_t){.id = "", .flag = NONE, .cutscene = NONE};
  stage->things = things;
}

void preview_show(editor_t *editor, const cJSON *room) {
  arena_free(&editor->fault_arena);
  editor->fault_count = 0;
  stage_t *stage = compile_sound_part(editor, room);
  int entrance = stage_find_entrance(stage, NULL);
  if (entrance == NONE) {
    lend_entrance(stage);
  }
  game_t *game = editor->game;
  visit_t *visit = &game->visit;
  // With no abilities, so that every pickup shows.
  visit_begin(visit, stage, (room_start_t){entrance == NONE ? stage->thing_count - 1 : entrance});
  visit->now->tick = SETTLED_TICK; // past the curtain
  visit->now->player.body.present = entrance != NONE;
  room_copy(visit->before, visit->now, stage);
  game->leaving = 0;
  game->screen = SCREEN_WORKSHOP;
  editor->scene->backdrop.flat = true;
}

void preview_refresh(editor_t *editor) { preview_show(editor, editor_room(editor)); }
