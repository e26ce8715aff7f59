#include "edit/editor/naming.h"

#include "edit/document/flags.h"
#include "edit/document/options.h"
#include "edit/document/references.h"
#include "edit/selection/selection.h"

#include <stdio.h>
#include <string.h>

// A room's id is joined to its entrances' in exits, and to its cutscenes' in flags.
static bool is_joined_to_room(list_t list, const cJSON *item) {
  return list == LIST_CUTSCENES || (list == LIST_THINGS && (thing_traits(item) & IS_ENTRANCE));
}

static size_t longest_joined(const cJSON *room) {
  size_t longest = strlen("scene-32") + 1; // so that the names that the workshop makes up will fit
  for (list_t list = 0; list < LIST_COUNT; list++) {
    EACH_ITEM (each, room, list) {
      size_t length = is_joined_to_room(list, each.item) ? strlen(thing_id(each.item)) : 0;
      longest = length > longest ? length : longest;
    }
  }
  return longest;
}

// `joined` is the length of the name that it has to fit beside.
static bool is_free(editor_t *editor, const cJSON *object, const cJSON *namesake, const char *name,
                    size_t joined) {
  if (namesake && namesake != object) {
    editor->notice = "name-taken";
    return false;
  }
  if (strlen(name) + joined + (joined > 0) >= NAME_SIZE) {
    editor->notice = "name-too-long";
    return false;
  }
  return true;
}

// A slash would end the room's part of "room/entrance", so its double is put in its place.
static void rename_room(editor_t *editor, cJSON *room, const char *typed) {
  char id[2 * NAME_SIZE] = "";
  for (size_t used = 0; *typed && used < NAME_SIZE; typed++) {
    used +=
        (size_t)(*typed == '/' ? sprintf(id + used, "\u2215") : sprintf(id + used, "%c", *typed));
  }
  if (is_free(editor, room, find_by_id(editor_rooms(editor), id), id, longest_joined(room))) {
    references_follow_room(editor_rooms(editor), text_in(room, "id"), id);
    put_text(room, "id", id);
  }
}

static void rename_item(editor_t *editor, found_t found, const char *id) {
  cJSON *room = editor_room(editor);
  bool is_thing = found.list == LIST_THINGS;
  const cJSON *namesake =
      is_thing ? thing_find(room, id).item : find_by_id(draft_list(room, found.list), id);
  size_t joined = is_joined_to_room(found.list, found.item) ? strlen(text_in(room, "id")) : 0;
  if (!is_free(editor, found.item, namesake, id, joined)) {
    return;
  }
  if (!*thing_id(found.item)) {
    things_pin_names(room);
  }
  const char *old = thing_id(found.item);
  if (*old && is_thing) {
    references_follow_thing(editor_rooms(editor), room, old, id);
  } else if (*old) {
    char was[QUALIFIED_SIZE];
    char flag[QUALIFIED_SIZE];
    flags_rename(editor_rooms(editor), qualified_name(was, text_in(room, "id"), old),
                 qualified_name(flag, text_in(room, "id"), id));
    references_follow_cutscene(room, old, id);
  }
  put_text(found.item, "id", id);
}

void naming_rename(editor_t *editor, cJSON *object, const char *name) {
  found_t only = selection_only(editor);
  if (!*name) {
    return;
  }
  if (object == editor_room(editor)) {
    rename_room(editor, object, name);
  } else if (object == only.item) {
    rename_item(editor, only, name);
  } else if (is_free(editor, object, option_find(cJSON_GetObjectItem(only.item, "commands"), name),
                     name, 0)) {
    option_rename(object, name);
  }
}
