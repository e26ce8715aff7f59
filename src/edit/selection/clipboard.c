#include "edit/selection/clipboard.h"

#include "base/format.h"
#include "edit/document/flags.h"
#include "edit/document/references.h"
#include "edit/selection/floating.h"
#include "edit/selection/selection.h"

#include <strings.h>

static void copy_cutscenes(cJSON *clip, const cJSON *room, const cJSON *thing) {
  EACH_IN (member, thing) {
    const char *id =
        key_names_cutscene(member.item->string) ? text_in(thing, member.item->string) : "";
    const cJSON *cutscene = find_by_id(draft_list(room, LIST_CUTSCENES), id);
    if (cutscene && !find_by_id(draft_list(clip, LIST_CUTSCENES), id)) {
      draft_add(clip, LIST_CUTSCENES, cJSON_Duplicate(cutscene, true));
    }
  }
}

cJSON *clipboard_copy(editor_t *editor) {
  rect_t box = selection_box(editor);
  if (!box.w) {
    return NULL;
  }
  cJSON *room = cJSON_Duplicate(editor_room(editor), true); // since moving changes it
  cJSON *clip = cJSON_CreateObject();
  put_value(clip, "version", cJSON_CreateNumber(STAGE_VERSION));
  things_pin_names(room);
  if (editor->selection.cells.w) {
    put_value(clip, "grid", floating_copy(editor));
  }
  motion_t home = motion_by(vec_scale(cell_of((vec_t){box.x, box.y}), -CELL, 1));
  for (list_t list = 0; list <= LIST_SCENERY; list++) {
    EACH_ITEM (each, room, list) {
      if (!selection_takes_along(editor, list, each)) {
        continue;
      }
      item_move(room, list, each.item, home);
      draft_add(clip, list, cJSON_Duplicate(each.item, true));
      copy_cutscenes(clip, room, each.item);
    }
  }
  cJSON_Delete(room);
  return clip;
}

static bool is_cued(const cJSON *room, const char *id) {
  EACH_ITEM (thing, room, LIST_THINGS) {
    EACH_IN (member, thing.item) {
      const char *name = cJSON_GetStringValue(member.item);
      if (name && key_names_cutscene(member.item->string) && strcasecmp(name, id) == 0) {
        return true;
      }
    }
  }
  return false;
}

// Each arrives as a cutscene of its own, unless the room still has it from before its thing was
// cut.
static void separate_cutscenes(const cJSON *room, cJSON *clip) {
  const cJSON *present = draft_list(room, LIST_CUTSCENES);
  cJSON *arriving = draft_list(clip, LIST_CUTSCENES);
  for (cJSON *cutscene = cJSON_GetArrayItem(arriving, 0), *next; cutscene; cutscene = next) {
    next = cutscene->next;
    const char *old = text_in(cutscene, "id");
    const cJSON *namesake = find_by_id(present, old);
    if (cJSON_Compare(namesake, cutscene, false) && !is_cued(room, old)) {
      cJSON_Delete(cJSON_DetachItemViaPointer(arriving, cutscene));
    } else if (namesake) {
      char id[NAME_SIZE];
      references_follow_cutscene(clip, old, unused_id(present, arriving, old, id));
      put_text(cutscene, "id", id);
      put_value(cutscene, "entry", NULL); // or the room would begin with both
    }
  }
}

// Gives a thing that is arriving an id that the room has not got, and notes it in its wires.
static void rename_arrival(const cJSON *room, cJSON *clip, cJSON *thing, cJSON *renamed_wires) {
  const char *old = text_in(thing, "id");
  if (!*old || !thing_find(room, old).item) {
    return;
  }
  char id[NAME_SIZE];
  unused_id(draft_list(room, LIST_THINGS), NULL, text_in(thing, "kind"), id);
  cJSON *renamed = cJSON_GetArrayItem(renamed_wires, 0);
  EACH_ITEM (wire, clip, LIST_WIRES) {
    for (int end = 0; end < COUNT_OF(WIRE_ENDS); end++) {
      if (strcasecmp(text_in(wire.item, WIRE_ENDS[end]), old) == 0) {
        put_text(renamed, WIRE_ENDS[end], id);
      }
    }
    renamed = renamed->next;
  }
  put_text(thing, "id", id);
}

static void add_items(editor_t *editor, cJSON *clip, vec_t cell) {
  cJSON *room = editor_room(editor);
  cJSON *wires = cJSON_Duplicate(draft_list(clip, LIST_WIRES), true);
  for (list_t list = 0; list < LIST_COUNT; list++) {
    EACH_IN (each, list == LIST_WIRES ? wires : draft_list(clip, list)) {
      cJSON *item = cJSON_Duplicate(each.item, true);
      if (list == LIST_THINGS) {
        rename_arrival(room, clip, item, wires);
      }
      if (list != LIST_CUTSCENES) {
        item_move(clip, list, item, motion_by(vec_scale(cell, CELL, 1)));
      }
      int index = draft_add(room, list, item);
      if ((list == LIST_THINGS || list == LIST_SCENERY) && index < STAGE_MAX_SCENERY) {
        editor->selection.has[list][index] = true;
      }
    }
  }
  cJSON_Delete(wires);
}

// The clipboard can hold anything, so it is checked as a file is.
bool clipboard_paste(editor_t *editor, const char *text, vec_t cell) {
  json_document_t document;
  json_t root = format_open(&document, source_of_text("", text), FORMAT_STAGE, STAGE_VERSION, NULL,
                            &editor->refusals);
  cJSON *clip = document.root;
  bool has_tiles = cJSON_HasObjectItem(clip, "grid");
  if (root.node && !has_tiles) {
    cJSON_AddItemToArray(list_in(clip, "grid"), cJSON_CreateString("."));
  }
  if (root.node && draft_check_shape(&root)) {
    selection_clear(editor);
    EACH_ITEM (thing, clip, LIST_THINGS) {
      thing_loosen(clip, thing.item);
    }
    if (has_tiles) {
      grid_t arriving = grid_of(clip);
      floating_lay(editor, &arriving, cell);
    }
    separate_cutscenes(editor_room(editor), clip);
    flags_separate(clip, editor_rooms(editor));
    add_items(editor, clip, cell);
  }
  return json_close(&document);
}
