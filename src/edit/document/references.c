#include "edit/document/references.h"

#include "edit/document/flags.h"
#include "edit/document/form.h"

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
        char joined[2 * QUALIFIED_SIZE];
        snprintf(joined, sizeof joined, "%s%s", name, to + length);
        put_text(thing.item, "to", joined);
      }
    }
  }
}

const char *qualified_name(char name[QUALIFIED_SIZE], const char *room, const char *id) {
  snprintf(name, QUALIFIED_SIZE, "%.63s/%.63s", room, id);
  return name;
}

void references_follow_room(cJSON *rooms, const char *old, const char *id) {
  char was[QUALIFIED_SIZE];
  char now[QUALIFIED_SIZE];
  redirect(rooms, qualified_name(was, old, ""), qualified_name(now, id, ""));
  EACH_ITEM (cutscene, find_by_id(rooms, old), LIST_CUTSCENES) { // which sets ROOM/ID once seen
    const char *scene = text_in(cutscene.item, "id");
    flags_rename(rooms, qualified_name(was, old, scene), qualified_name(now, id, scene));
  }
}

static void replace_name(cJSON *value, const char *old, const char *id) {
  if (cJSON_IsString(value) && strcasecmp(value->valuestring, old) == 0) {
    cJSON_SetValuestring(value, id);
  }
}

void references_follow_cutscene(cJSON *room, const char *old, const char *id) {
  EACH_ITEM (thing, room, LIST_THINGS) {
    EACH_IN (member, thing.item) {
      if (key_names_cutscene(member.item->string)) {
        replace_name(member.item, old, id);
      }
    }
  }
}

void references_follow_thing(cJSON *rooms, cJSON *room, const char *old, const char *id) {
  EACH_ITEM (wire, room, LIST_WIRES) {
    for (int end = 0; end < COUNT_OF(WIRE_ENDS); end++) {
      replace_name(cJSON_GetObjectItem(wire.item, WIRE_ENDS[end]), old, id);
    }
  }
  char was[QUALIFIED_SIZE];
  char now[QUALIFIED_SIZE];
  redirect(rooms, qualified_name(was, text_in(room, "id"), old),
           qualified_name(now, text_in(room, "id"), id));
}
