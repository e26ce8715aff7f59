#include "edit/requests.h"

#include "base/layout.h"
#include "edit/describe.h"
#include "edit/lens.h"
#include "edit/playtest.h"
#include "edit/portraits.h"
#include "edit/rooms.h"
#include "edit/selection.h"
#include "edit/tools.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 512, FARTHEST_POINTER = 380 * CELL };

typedef struct {
  editor_t *editor;
  const cJSON *request;
  cJSON *result;
} call_t;

static int whole(const call_t *call, const char *key) {
  return (int)number_in(call->request, key, 0);
}
static const char *word(const call_t *call, const char *key) { return text_in(call->request, key); }

static bool flag(const call_t *call, const char *key) {
  return cJSON_IsTrue(cJSON_GetObjectItem(call->request, key));
}

// The first of `names`, unless the request names another.
static int choice(const call_t *call, const char *key, const char *const *names) {
  int chosen = 0;
  for (int i = 0; names[i]; i++) {
    chosen = strcmp(names[i], word(call, key)) == 0 ? i : chosen;
  }
  return chosen;
}

static point_t on_screen(const call_t *call, const char *x, const char *y) {
  point_t screen = call->editor->screen;
  return (point_t){(float)number_in(call->request, x, 0) * screen.x,
                   (float)number_in(call->request, y, 0) * screen.y};
}

static void give_text(call_t *call, char *text) {
  call->result = text ? cJSON_CreateString(text) : NULL;
  free(text);
}

// The view

static void set_desk(call_t *call) {
  point_t corner = on_screen(call, "left", "top");
  point_t far = on_screen(call, "right", "bottom");
  call->editor->desk = (area_t){corner.x, corner.y, far.x, far.y};
  lens_fit(call->editor);
}

static void fit(call_t *call) { lens_fit(call->editor); }
static void pan(call_t *call) { lens_pan(call->editor, on_screen(call, "x", "y")); }

static void zoom(call_t *call) {
  lens_zoom(call->editor, on_screen(call, "x", "y"), (float)number_in(call->request, "by", 1));
}

// The pointer

static void point(call_t *call) {
  editor_t *editor = call->editor;
  transform_t view = lens_transform(editor);
  point_t at = camera_unproject(&view, on_screen(call, "x", "y"));
  editor->pointer = point_floor((point_t){clamp(at.x, -FARTHEST_POINTER, FARTHEST_POINTER),
                                          clamp(at.y, -FARTHEST_POINTER, FARTHEST_POINTER)});
  editor->has_pointer = true;
  tools_drag(editor);
}

static void press(call_t *call) {
  point(call);
  tools_press(call->editor,
              (press_t){flag(call, "secondary"), flag(call, "shift"), flag(call, "alt")});
}

static void leave(call_t *call) { call->editor->has_pointer = false; }
static void take_tool(call_t *call) { call->editor->tool = choice(call, "name", TOOL_NAMES); }

static void take_brush(call_t *call) {
  tools_take_brush(call->editor, choice(call, "group", BRUSH_GROUP_NAMES), word(call, "name"));
}

static void cancel(call_t *call) {
  if (call->editor->drag.kind) {
    editor_take_back(call->editor);
  }
  selection_clear(call->editor);
}

// The selection

static void choose(call_t *call) {
  selection_choose(call->editor, choice(call, "list", LIST_NAMES), whole(call, "index"));
}

static void choose_all(call_t *call) {
  call->editor->tool = TOOL_SELECT;
  selection_choose_area(call->editor, (rect_t){0, 0, STAGE_MAX_SIDE, STAGE_MAX_SIDE});
}

static void choose_faulty(call_t *call) {
  editor_t *editor = call->editor;
  selection_clear(editor);
  for (const fault_t *fault = editor->faults; fault < editor->faults + editor->fault_count;
       fault++) {
    if (fault->list != NONE && !fault->is_advice) {
      editor->selection.has[fault->list][fault->index] = true;
    }
  }
}

static void go_to_fault(call_t *call) {
  editor_t *editor = call->editor;
  int index = whole(call, "index");
  if (index < 0 || index >= editor->fault_count) {
    return;
  }
  const fault_t *fault = &editor->faults[index];
  selection_choose(editor, int_max(fault->list, 0), fault->index);
  editor->tool = fault->list == NONE ? editor->tool : TOOL_SELECT;
  if (fault->box.w) {
    lens_centre_on(editor, rect_centre(fault->box));
  }
}

static void erase(call_t *call) { selection_delete(call->editor); }
static void flip(call_t *call) { selection_flip(call->editor, flag(call, "across")); }

static void nudge(call_t *call) {
  vec_t way = {int_sign(whole(call, "x")), int_sign(whole(call, "y"))};
  selection_move(call->editor,
                 vec_scale(way, selection_pitch(call->editor, flag(call, "fine")), 1));
}

static void copy(call_t *call) {
  cJSON *clip = selection_copy(call->editor);
  give_text(call, clip ? json_layout(clip) : NULL);
}

static void paste(call_t *call) {
  editor_t *editor = call->editor;
  rect_t beside = selection_box(editor);
  vec_t at = editor->has_pointer ? editor->pointer : (vec_t){rect_right(beside), beside.y};
  if (selection_paste(editor, word(call, "text"), cell_of(at))) {
    editor->tool = TOOL_SELECT;
  }
}

// Properties

static void set(call_t *call) {
  editor_t *editor = call->editor;
  found_t only = selection_only(editor);
  cJSON *object = flag(call, "ofRoom") ? editor_room(editor) : only.item;
  form_t form = flag(call, "ofRoom") ? form_of_room() : form_of_item(only.list, object);
  if (cJSON_HasObjectItem(call->request, "step")) {
    object = cJSON_GetArrayItem(cJSON_GetObjectItem(only.item, "commands"), whole(call, "step"));
    form = form_of_command(object);
  }
  const field_t *field = object ? form_field(&form, word(call, "key")) : NULL;
  if (field) {
    cJSON *value = field_value_of(field, word(call, "typed"));
    bool is_essential = field->required || strcmp(field->key, form.name) == 0;
    rooms_set(editor, object, field->key,
              value || !is_essential ? value : field_first_value(field));
  }
}

static void set_title(call_t *call) {
  const char *title = word(call, "typed");
  put_value(call->editor->pack, "title", *title ? cJSON_CreateString(title) : NULL);
}

static void resize(call_t *call) {
  selection_clear(call->editor);
  room_resize(editor_room(call->editor), (rect_t){whole(call, "x"), whole(call, "y"),
                                                  whole(call, "columns"), whole(call, "rows")});
}

// Cutscenes

static void add_cutscene(call_t *call) {
  selection_choose(call->editor, LIST_CUTSCENES, cutscene_add(editor_room(call->editor)));
}

static void add_command(call_t *call) {
  found_t only = selection_only(call->editor);
  if (only.item && only.list == LIST_CUTSCENES) {
    cutscene_add_command(only.item, word(call, "name"));
  }
}

// Moves an item of a list so many places on; or, for 0, removes it.
static void shuffle(cJSON *list, int index, int by) {
  int count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
  if (index < 0 || index >= count || index + by < 0 || index + by >= count) {
    return;
  }
  cJSON *item = cJSON_DetachItemFromArray(list, index);
  if (!by) {
    cJSON_Delete(item);
    return;
  }
  cJSON_AddItemToArray(list, item);
  for (int after = index + by; after < count - 1; after++) {
    cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(list, index + by));
  }
}

static void shuffle_command(call_t *call) {
  shuffle(cJSON_GetObjectItem(selection_only(call->editor).item, "commands"), whole(call, "step"),
          whole(call, "by"));
}

// Documents and their rooms

static void turn_to(call_t *call) { editor_turn_to(call->editor, whole(call, "room")); }

static void shuffle_room(call_t *call) {
  editor_t *editor = call->editor;
  if (editor_rooms(editor)->child->next) {
    shuffle(editor_rooms(editor), editor->room, whole(call, "by"));
    editor_turn_to(editor, editor->room + whole(call, "by"));
  }
}

// From {name, text}, or {campaign}, or else a blank room.
static cJSON *read_document(const call_t *call) {
  editor_t *editor = call->editor;
  arena_t scratch = {0};
  source_t source = source_of_text(word(call, "name"), word(call, "text"));
  char *blank = NULL;
  bool found = true;
  if (*word(call, "campaign")) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/stages/%s.json", editor->game->assets, word(call, "campaign"));
    found = source_read(&source, path, &scratch, &editor->refusals);
  } else if (!cJSON_HasObjectItem(call->request, "text")) {
    blank = json_finish(draft_blank());
    source = source_of_text("", blank);
  }
  cJSON *pack = found ? editor_read(editor, source) : NULL;
  free(blank);
  arena_free(&scratch);
  return pack;
}

static void open_document(call_t *call) {
  cJSON *pack = read_document(call);
  if (pack) {
    editor_open(call->editor, pack);
  }
}

static void join_document(call_t *call) {
  cJSON *pack = read_document(call);
  if (pack) {
    int first = cJSON_GetArraySize(editor_rooms(call->editor));
    rooms_join(call->editor, pack);
    editor_turn_to(call->editor, first);
  }
}

static void write_pack(call_t *call) { give_text(call, json_layout(editor_write(call->editor))); }

static void write_room(call_t *call) {
  give_text(call, json_layout(cJSON_Duplicate(editor_room(call->editor), true)));
}

static void write_draft(call_t *call) {
  const editor_t *editor = call->editor;
  give_text(call, editor->run ? json_finish(editor_write(editor)) : strdup(editor->history.text));
}

static void publish(call_t *call) { give_text(call, playtest_publish(call->editor)); }
static void undo(call_t *call) { editor_undo(call->editor); }
static void redo(call_t *call) { editor_redo(call->editor); }

// Playing

static void play(call_t *call) {
  (flag(call, "fromStart") ? playtest_from_start : playtest_from_pointer)(call->editor);
}

static void show(call_t *call) {
  playtest_show(call->editor, word(call, "replay"), flag(call, "counts"));
}

static void stop(call_t *call) { playtest_end(call->editor); }
static void prove(call_t *call) { editor_proven_ticks(call->editor); }
static void catalogue(call_t *call) { call->result = describe_catalogue(call->editor); }
static void campaign(call_t *call) { call->result = describe_campaign(call->editor); }
static void portrait(call_t *call) { call->result = portrait_of_room(call->editor); }
static void palette(call_t *call) { call->result = portraits_of_palette(call->editor); }

enum {
  EDITS = 1 << 0,       // it is committed
  DURING_DRAG = 1 << 1, // any other ends a drag first
  DURING_PLAY = 1 << 2, // any other ends a playtest first
  ONLY_LOOKS = DURING_DRAG | DURING_PLAY,
};

static const struct {
  const char *name;
  void (*run)(call_t *call);
  int traits;
} REQUESTS[] = {
    {"view", NULL, ONLY_LOOKS},
    {"desk", set_desk, ONLY_LOOKS},
    {"fit", fit, ONLY_LOOKS},
    {"pan", pan, ONLY_LOOKS},
    {"zoom", zoom, ONLY_LOOKS},

    {"point", point, ONLY_LOOKS},
    {"leave", leave, ONLY_LOOKS},
    {"press", press},
    {"release", NULL, DURING_PLAY},
    {"cancel", cancel, DURING_DRAG},
    {"tool", take_tool},
    {"brush", take_brush},

    {"select", choose},
    {"select-all", choose_all},
    {"select-faulty", choose_faulty},
    {"go-to-fault", go_to_fault},
    {"delete", erase, EDITS},
    {"flip", flip, EDITS},
    {"nudge", nudge, EDITS},
    {"copy", copy},
    {"paste", paste, EDITS},
    {"undo", undo},
    {"redo", redo},

    {"set", set, EDITS},
    {"title", set_title, EDITS},
    {"resize", resize, EDITS},
    {"add-cutscene", add_cutscene, EDITS},
    {"add-command", add_command, EDITS},
    {"shuffle-command", shuffle_command, EDITS},

    {"open", open_document},
    {"join", join_document, EDITS},
    {"turn-to", turn_to},
    {"shuffle-room", shuffle_room, EDITS},
    {"write-pack", write_pack, ONLY_LOOKS},
    {"write-draft", write_draft, ONLY_LOOKS},
    {"write-room", write_room},
    {"publish", publish},

    {"play", play},
    {"show", show},
    {"stop", stop},
    {"prove", prove, ONLY_LOOKS},
    {"catalogue", catalogue, ONLY_LOOKS},
    {"campaign", campaign, ONLY_LOOKS},
    {"portrait", portrait, ONLY_LOOKS},
    {"palette", palette, ONLY_LOOKS},
};

char *requests_answer(editor_t *editor, const char *request) {
  cJSON *parsed = cJSON_Parse(request);
  call_t call = {editor, parsed};
  editor->refusals.count = 0;
  editor->refusals.length = 0;
  for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
    if (strcmp(REQUESTS[i].name, word(&call, "do")) != 0) {
      continue;
    }
    if (!(REQUESTS[i].traits & DURING_DRAG)) {
      tools_release(editor);
    }
    if (!(REQUESTS[i].traits & DURING_PLAY) && editor->playtest.running) {
      playtest_end(editor);
    }
    if (REQUESTS[i].run) {
      REQUESTS[i].run(&call);
    }
    if (REQUESTS[i].traits & EDITS) {
      editor_commit(editor);
    }
  }
  cJSON *answer = cJSON_CreateObject();
  put_value(answer, "view", describe_view(editor));
  put_value(answer, "result", call.result);
  if (editor->refusals.count) {
    put_text(answer, "refusal", editor->refusals.text);
  }
  if (editor->notice) {
    put_text(answer, "notice", editor->notice);
    editor->notice = NULL;
  }
  cJSON_Delete(parsed);
  return json_finish(answer);
}
