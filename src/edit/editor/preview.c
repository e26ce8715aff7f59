#include "edit/editor/preview.h"

#include "edit/document/things.h"
#include "edit/editor/faults.h"
#include "screens/opening.h"

#include <stdlib.h>
#include <string.h>

enum { PRUNINGS = 4, SETTLED_TICK = 600 };

static void forget(problems_t *problems) {
  problems->count = 0;
  problems->length = 0;
  problems->text[0] = '\0';
}

static void check_art(editor_t *editor, stage_t *stage, problems_t *problems) {
  static problems_t ignored;
  if (!art_load(&editor->art, editor->game->assets, stage->zone, &ignored)) {
    problems_add(problems, "", place_key(WHOLE_FILE, "zone"), cause_no_such_zone(stage->zone));
    stage->zone = editor->game->campaign.world.zones[0].id;
    art_load(&editor->art, editor->game->assets, stage->zone, &ignored);
  }
  backdrop_t backdrop = {0};
  backdrop_prepare(&backdrop, stage, &editor->art, problems);
  arena_free(&backdrop.arena);
}

// Never NULL, since the room's version and the shape of its grid have been checked.
static stage_t *compile(editor_t *editor, const cJSON *room, problems_t *problems) {
  char *text = cJSON_PrintUnformatted(room);
  forget(problems);
  stage_t *stage = stage_parse_leniently(source_of_text("", text), problems);
  free(text);
  check_art(editor, stage, problems);
  return stage;
}

static void recompile(editor_t *editor, stage_t *stage, cJSON *part, problems_t *problems) {
  EACH_ITEM (thing, part, LIST_THINGS) {
    thing_loosen(part, thing.item);
  }
  forget(problems);
  stage_refill(stage, part, problems);
  check_art(editor, stage, problems);
}

// Takes out of `room` the items that `problems` are about. False if there are none.
static bool prune(cJSON *room, const problems_t *problems, editor_t *noting) {
  static bool doomed[LIST_COUNT][STAGE_MAX_SCENERY];
  memset(doomed, 0, sizeof doomed);
  bool any = false;
  cJSON *all = problems_json(problems, ALL_PROBLEMS);
  EACH_IN (problem, all) {
    fault_t fault = fault_of(problem.item);
    if (fault.list != NONE) {
      any = doomed[fault.list][fault.index] = true;
    }
    if (noting) {
      faults_add_problem(noting, room, problem.item);
    }
  }
  cJSON_Delete(all);
  for (list_t list = 0; list < LIST_COUNT && any; list++) {
    for (int i = cJSON_GetArraySize(draft_list(room, list)) - 1; i >= 0; i--) {
      if (doomed[list][i]) {
        cJSON_DeleteItemFromArray(draft_list(room, list), i);
      }
    }
  }
  return any;
}

// The rules and the drawing are promised a valid stage, so what is at fault is left out.
static stage_t *compile_valid_part(editor_t *editor, const cJSON *room) {
  static problems_t problems;
  stage_t *stage = compile(editor, room, &problems);
  cJSON *part = problems.count ? cJSON_Duplicate(room, true) : NULL;
  bool overflowed = problems.length > PROBLEMS_TEXT_SIZE / 2;
  bool pruned = part && prune(part, &problems, editor);
  faults_advise(editor, room, stage);
  for (int round = 1; pruned || overflowed; round++) {
    for (list_t list = 0; list < LIST_COUNT && round == PRUNINGS; list++) {
      put_value(part, LIST_NAMES[list], cJSON_CreateArray());
    }
    recompile(editor, stage, part, &problems);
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
  things[stage->thing_count++] =
      (thing_t){.kind = KIND_START, .id = "", .flag = NONE, .cutscene = NONE};
  stage->things = things;
}

void preview_show(editor_t *editor, const cJSON *room) {
  arena_free(&editor->fault_arena);
  editor->fault_count = 0;
  stage_t *stage = compile_valid_part(editor, room);
  int entrance = stage_find_entrance(stage, NULL);
  if (entrance == NONE) {
    lend_entrance(stage);
  }
  // With no abilities, so that every pickup shows.
  game_preview(editor->game, stage,
               (room_start_t){entrance == NONE ? stage->thing_count - 1 : entrance});
  room_session_t *shown = &editor->game->own.room;
  shown->now->tick = SETTLED_TICK;
  shown->now->players[0].body.present = entrance != NONE;
  room_copy(shown->before, shown->now, stage);
  editor->scene->backdrop.flat = true;
}

void preview_refresh(editor_t *editor) { preview_show(editor, editor_room(editor)); }
