#include "edit/naming.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

// Exits whose "to" begins with `old` have that part replaced: "room/" or "room/entrance".
static void redirect(cJSON *rooms, const char *old, const char *name) {
  size_t length = strlen(old);
  EACH_IN (room, rooms) {
    EACH_ITEM (thing, room.item, LIST_THINGS) {
      const char *to = text_in(thing.item, "to");
      if (strncasecmp(to, old, length) == 0 && (old[length - 1] == '/' || !to[length])) {
        char joined[2 * WAY_SIZE];
        snprintf(joined, sizeof joined, "%s%s", name, to + length);
        put_text(thing.item, "to", joined);
      }
    }
  }
}

const char *way_to(char way[WAY_SIZE], const char *room, const char *entrance) {
  snprintf(way, WAY_SIZE, "%.63s/%.63s", room, entrance);
  return way;
}

void naming_follow_room(cJSON *rooms, const char *old, const char *id) {
  char was[WAY_SIZE];
  char way[WAY_SIZE];
  redirect(rooms, way_to(was, old, ""), way_to(way, id, ""));
}

static void replace_name(cJSON *value, const char *old, const char *id) {
  if (cJSON_IsString(value) && strcasecmp(value->valuestring, old) == 0) {
    cJSON_SetValuestring(value, id);
  }
}

void naming_follow_cutscene(cJSON *room, const char *old, const char *id) {
  EACH_ITEM (thing, room, LIST_THINGS) {
    EACH_IN (member, thing.item) {
      if (key_names_cutscene(member.item->string)) {
        replace_name(member.item, old, id);
      }
    }
  }
}

static void follow_thing(const editor_t *editor, const char *old, const char *id) {
  cJSON *room = editor_room(editor);
  EACH_ITEM (wire, room, LIST_WIRES) {
    for (int end = 0; end < COUNT_OF(WIRE_ENDS); end++) {
      replace_name(cJSON_GetObjectItem(wire.item, WIRE_ENDS[end]), old, id);
    }
  }
  char was[WAY_SIZE];
  char way[WAY_SIZE];
  redirect(editor_rooms(editor), way_to(was, text_in(room, "id"), old),
           way_to(way, text_in(room, "id"), id));
}

void naming_rename(editor_t *editor, cJSON *object, const char *id) {
  cJSON *room = editor_room(editor);
  bool is_thing = cJSON_HasObjectItem(object, "kind");
  const cJSON *peers = object == room ? editor_rooms(editor) : draft_list(room, LIST_CUTSCENES);
  const cJSON *namesake = is_thing ? thing_find(room, id).item : find_by_id(peers, id);
  if (namesake && namesake != object) {
    editor->notice = "name-taken";
    return;
  }
  const char *old = thing_id(object);
  if (*old && object == room) {
    naming_follow_room(editor_rooms(editor), old, id);
  } else if (*old && is_thing) {
    follow_thing(editor, old, id);
  } else if (*old) {
    naming_follow_cutscene(room, old, id);
  }
  put_text(object, "id", id);
}
