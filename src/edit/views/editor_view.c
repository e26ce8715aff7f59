#include "edit/views/editor_view.h"

#include "edit/selection/selection.h"
#include "edit/views/form_view.h"

enum { MAX_TAGS = 48 };

#define LEAST_TAGGED_ZOOM 0.3F

static item_view_t item_of(const editor_t *editor) {
  found_t only = selection_only(editor);
  if (!only.item) {
    return (item_view_t){0};
  }
  form_view_list_t commands = {0};
  EACH_IN (command,
           only.list == LIST_CUTSCENES ? cJSON_GetObjectItem(only.item, "commands") : NULL) {
    form_view_append(&commands, form_view_of(editor, form_of_command(command.item), command.item));
  }
  return MAKE(item_view, .list = only.list, .index = only.index,
              .has_place = list_is_placed(only.list),
              .form = form_view_of(editor, form_of_item(only.list, only.item), only.item),
              .commands = commands);
}

// Nothing if it is outside the viewport.
static screen_place_t place_on_screen(const editor_camera_t *camera, rect_t box) {
  point_t at;
  bool shows = box.w && editor_camera_shows(camera, (vec_t){box.x, box.y}, &at);
  return shows ? MAKE(screen_place, at.x / camera->screen.x, at.y / camera->screen.y)
               : (screen_place_t){0};
}

static fault_view_t fault_view_of(const editor_t *editor, const fault_t *fault) {
  const char *name = NULL;
  if (fault->list != NONE) {
    name =
        form_of_item(fault->list, draft_item(editor_room(editor), fault->list, fault->index)).name;
  }
  return MAKE(fault_view, .problem = fault->is_advice ? NULL : cJSON_CreateRaw(fault->text),
              .advice = fault->is_advice ? fault->text : NULL, .name = name,
              .command = fault->step + 1, .key = fault->key,
              .at = place_on_screen(&editor->camera, fault->box));
}

static fault_view_list_t faults_of(const editor_t *editor) {
  fault_view_list_t list = {0};
  for (int i = 0; i < editor->fault_count; i++) {
    fault_view_append(&list, fault_view_of(editor, &editor->faults[i]));
  }
  return list;
}

static tag_view_list_t tags_of(const editor_t *editor) {
  const cJSON *room = editor_room(editor);
  tag_view_list_t tags = {0};
  int count = editor->camera.viewpoint.zoom < LEAST_TAGGED_ZOOM ? MAX_TAGS : 0;
  EACH_ITEM (thing, room, LIST_THINGS) {
    int kind = count < MAX_TAGS ? thing_kind(thing.item) : NONE;
    bool is_tagged = kind != NONE && kind_has(kind, IS_UNSEEN);
    rect_t box = is_tagged ? thing_box(room, thing.item) : (rect_t){0};
    screen_place_t at = place_on_screen(&editor->camera, box);
    if (at.json) {
      tag_view_append(&tags, MAKE(tag_view, KIND_NAMES[kind], at));
      count++;
    }
  }
  return tags;
}

static cJSON *ids_of(const cJSON *list) {
  cJSON *ids = cJSON_CreateArray();
  EACH_IN (each, list) {
    list_add_text(ids, text_in(each.item, "id"));
  }
  return ids;
}

static proof_view_t proof_of(const editor_t *editor) {
  return editor->proven_ticks == NONE
             ? (proof_view_t){0}
             : MAKE(proof_view, editor->proven_ticks, editor->proven_rooms);
}

static float zoom_percent(const editor_camera_t *camera) {
  return roundf(100 * editor_camera_transform(camera).a / camera_scale(camera->screen));
}

editor_view_t editor_view_of(const editor_t *editor) {
  cJSON *room = editor_room(editor);
  const history_t *history = &editor->history;
  vec_t cell = cell_of(editor->pointer);
  return MAKE(editor_view, .revision = editor->revision, .edit_count = editor->edit_count,
              .title = text_in(editor->pack, "title"), .rooms = ids_of(editor_rooms(editor)),
              .room = editor->room, .size = grid_of(room).size,
              .zone = editor->art.atlases[ATLAS_ZONE].name,
              .form = form_view_of(editor, form_of_room(), room),
              .cutscenes = ids_of(draft_list(room, LIST_CUTSCENES)), .tool = editor->tool,
              .brush = MAKE(brush_view, editor->brush.group, editor->brush.name),
              .is_placing = editor_is_placing(editor), .cell = editor->has_pointer ? &cell : NULL,
              .zoom = zoom_percent(&editor->camera), .can_undo = history->done > 0,
              .can_redo = history->done != history->count,
              .is_showing = editor->playtest.running && editor->playtest.script.count,
              .proof = proof_of(editor),
              .has_selection = editor->selection.cells.w || selection_count(editor),
              .item = item_of(editor), .faults = faults_of(editor), .tags = tags_of(editor));
}
