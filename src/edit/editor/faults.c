#include "edit/editor/faults.h"

#include "edit/selection/selection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

CAUSE(room_id_in_use)

static void add(editor_t *editor, const cJSON *room, fault_t fault) {
  if (editor->fault_count == MAX_FAULTS) {
    return;
  }
  if (fault.list != NONE) {
    fault.box = item_box(editor, room, fault.list, draft_item(room, fault.list, fault.index));
  }
  fault.text = arena_copy_text(&editor->fault_arena, fault.text);
  editor->faults[editor->fault_count++] = fault;
}

void faults_add_problem(editor_t *editor, const cJSON *room, const cJSON *problem) {
  fault_t fault = fault_of(problem);
  char *text = cJSON_PrintUnformatted(problem);
  fault.text = text;
  add(editor, room, fault);
  free(text);
}

static void advise(editor_t *editor, const cJSON *room, int thing, const char *key,
                   const char *name) {
  fault_t fault = {thing == NONE ? NONE : LIST_THINGS, thing, NONE, .text = key, .is_advice = true};
  snprintf(fault.key, sizeof fault.key, "%s", name);
  add(editor, room, fault);
}

static void advise_on_exit(editor_t *editor, const cJSON *room, const thing_t *exit) {
  const cJSON *beyond = find_by_id(editor_rooms(editor), exit->to_room);
  if (beyond && !(thing_traits(thing_find(beyond, exit->to_entrance).item) & IS_ENTRANCE)) {
    advise(editor, room, exit->listed, "no-entrance", "");
  } else if (!beyond && editor_has_several_rooms(editor)) {
    advise(editor, room, exit->listed, "leaves-pack", "");
  }
}

typedef struct {
  editor_t *editor;
  const cJSON *room;
} reviewed_t;

static void advise_on_flaw(void *context, flaw_t flaw) {
  const reviewed_t *reviewed = context;
  fault_t fault = {NONE, NONE, flaw.step, .text = FLAW_NAMES[flaw.kind], .is_advice = true};
  if (flaw.thing || flaw.cutscene != NONE) {
    fault.list = flaw.thing ? LIST_THINGS : LIST_CUTSCENES;
    fault.index = flaw.thing ? flaw.thing->listed : flaw.cutscene;
  }
  snprintf(fault.key, sizeof fault.key, "%s", flaw.name);
  add(reviewed->editor, reviewed->room, fault);
}

// As bits. These read the draft itself, since compiling every room after each edit would be slow.
static uint64_t room_beyond(const editor_t *editor, const cJSON *thing) {
  uint64_t beyond = 0;
  const char *to = text_in(thing, "to");
  to += strspn(to, " ");
  EACH_IN (other, *to ? editor_rooms(editor) : NULL) {
    const char *id = text_in(other.item, "id");
    bool leads = strncasecmp(to, id, strlen(id)) == 0 && to[strlen(id)] == '/';
    beyond |= (uint64_t)leads << other.index;
  }
  return beyond;
}

// It compiles every room, so it is asked only of a pack that no exit leaves.
static bool has_no_goal(const editor_t *editor) {
  static problems_t ignored;
  char *text = cJSON_PrintUnformatted(editor->pack);
  pack_t pack;
  bool has_none =
      pack_parse(&pack, source_of_text("", text), &ignored) && !goal_can_be_met(pack.goal);
  pack_free(&pack);
  free(text);
  return has_none;
}

static void advise_on_pack(editor_t *editor, const cJSON *room) {
  uint64_t leads_to[PACK_MAX_ROOMS] = {0};
  int count = cJSON_GetArraySize(editor_rooms(editor));
  bool can_be_left = false;
  if (count == 1 || count > PACK_MAX_ROOMS || room != editor_room(editor)) {
    return;
  }
  EACH_IN (each, editor_rooms(editor)) {
    EACH_ITEM (thing, each.item, LIST_THINGS) {
      uint64_t beyond = room_beyond(editor, thing.item);
      leads_to[each.index] |= beyond;
      can_be_left = can_be_left || (!beyond && thing_kind(thing.item) == KIND_EXIT);
    }
  }
  uint64_t reached = rooms_reached(leads_to, count);
  EACH_IN (each, editor_rooms(editor)) {
    if (!(reached >> each.index & 1)) {
      advise(editor, room, NONE, "unreached", text_in(each.item, "id"));
    }
  }
  if (!can_be_left && has_no_goal(editor)) {
    advise(editor, room, NONE, "no-goal", "");
  }
}

void faults_advise(editor_t *editor, const cJSON *room, const stage_t *stage) {
  review_stage(stage, &editor->media, advise_on_flaw, &(reviewed_t){editor, room});
  EACH_OF_KIND (exit, stage, KIND_EXIT) {
    if (stage->things[exit].box.w && stage->things[exit].to_room) {
      advise_on_exit(editor, room, &stage->things[exit]);
    }
  }
  advise_on_pack(editor, room);
  if (editor->cut_line) {
    advise(editor, room, NONE, "cut", "");
  }
  if (find_by_id(editor_rooms(editor), stage->id) != room && *stage->id) {
    cJSON *problem = problem_of("", place_key(WHOLE_FILE, "id"), cause_room_id_in_use());
    faults_add_problem(editor, room, problem);
    cJSON_Delete(problem);
  }
}

int faults_first_problem(const editor_t *editor) {
  for (int i = 0; i < editor->fault_count; i++) {
    if (!editor->faults[i].is_advice) {
      return i;
    }
  }
  return NONE;
}

void faults_go_to(editor_t *editor, int index) {
  if (index < 0 || index >= editor->fault_count) {
    return;
  }
  const fault_t *fault = &editor->faults[index];
  selection_choose(editor, int_max(fault->list, 0), fault->index);
  editor->tool = fault->list == NONE ? editor->tool : TOOL_SELECT;
  if (fault->box.w) {
    editor_camera_bring_into_view(&editor->camera, editor_room_size(editor),
                                  rect_centre(fault->box));
  }
}

void faults_select_all(editor_t *editor) {
  selection_clear(editor);
  for (const fault_t *fault = editor->faults; fault < editor->faults + editor->fault_count;
       fault++) {
    if (fault->list != NONE && !fault->is_advice) {
      editor->selection.has[fault->list][fault->index] = true;
    }
  }
}
