#include "edit/document/things.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const WIRE_ENDS[2] = {"from", "to"};

int thing_kind(const cJSON *thing) {
  const char *name = text_in(thing, "kind");
  name += strspn(name, " "); // which the loader allows, as it does any letter case
  size_t length = strcspn(name, " ");
  int initial = tolower((unsigned char)*name);
  for (int kind = 0; kind < KIND_COUNT; kind++) {
    if (initial == *KIND_NAMES[kind] && strncasecmp(name, KIND_NAMES[kind], length) == 0 &&
        !KIND_NAMES[kind][length]) {
      return kind;
    }
  }
  return NONE;
}

int thing_traits(const cJSON *thing) {
  int kind = thing_kind(thing);
  return kind == NONE ? 0 : KINDS[kind].traits;
}

rect_t thing_box(const cJSON *room, const cJSON *thing) {
  const cJSON *at = cJSON_GetObjectItem(thing, "at");
  rect_t marked = cJSON_IsString(at) ? grid_marked(room, *at->valuestring) : (rect_t){0};
  vec_t corner = pixels_of(at);
  vec_t size = pixels_of(cJSON_GetObjectItem(thing, "size"));
  return marked.w
             ? marked
             : (rect_t){corner.x, corner.y, size.x > 0 ? size.x : CELL, size.y > 0 ? size.y : CELL};
}

void thing_loosen(cJSON *room, const cJSON *thing) {
  if (*text_in(thing, "at")) {
    grid_unmark(room, *text_in(thing, "at"));
  }
}

void thing_set_box(cJSON *room, cJSON *thing, rect_t box) {
  thing_loosen(room, thing);
  put_value(thing, "at", json_of_cells((vec_t){box.x, box.y}));
  put_value(thing, "size",
            box.w == CELL && box.h == CELL ? NULL : json_of_cells((vec_t){box.w, box.h}));
}

const char *thing_id(const cJSON *thing) {
  return text_in(thing, cJSON_HasObjectItem(thing, "id") ? "id" : "at");
}

const char *thing_name(cJSON *room, cJSON *thing) {
  if (!*text_in(thing, "id")) {
    thing_loosen(room, thing);
  }
  if (!*text_in(thing, "id")) {
    char id[NAME_SIZE];
    put_text(thing, "id",
             unused_id(draft_list(room, LIST_THINGS), NULL, text_in(thing, "kind"), id));
  }
  return text_in(thing, "id");
}

listed_t thing_find(const cJSON *room, const char *id) {
  const char *dot = strrchr(id, '.');
  long place = dot ? strtol(dot + 1, NULL, 10) : NONE; // as in "cube.3"
  EACH_ITEM (thing, room, LIST_THINGS) {
    const char *own = thing_id(thing.item);
    if (*own ? strcasecmp(own, id) == 0 : thing.index == place) {
      return thing;
    }
  }
  return (listed_t){NULL, NONE};
}

void things_pin_names(cJSON *room) {
  EACH_ITEM (wire, room, LIST_WIRES) {
    for (int end = 0; end < COUNT_OF(WIRE_ENDS); end++) {
      cJSON *thing = thing_find(room, text_in(wire.item, WIRE_ENDS[end])).item;
      if (thing && !*thing_id(thing)) {
        put_text(thing, "id", text_in(wire.item, WIRE_ENDS[end]));
      }
    }
  }
}

void things_remove(cJSON *room, const bool *doomed) {
  things_pin_names(room);
  cJSON *wires = draft_list(room, LIST_WIRES);
  for (cJSON *wire = cJSON_GetArrayItem(wires, 0), *next; wire; wire = next) {
    next = wire->next;
    bool loose = false;
    for (int end = 0; end < COUNT_OF(WIRE_ENDS); end++) {
      listed_t thing = thing_find(room, text_in(wire, WIRE_ENDS[end]));
      loose = loose || (thing.item && doomed[thing.index]);
    }
    if (loose) {
      cJSON_Delete(cJSON_DetachItemViaPointer(wires, wire));
    }
  }
  cJSON *things = draft_list(room, LIST_THINGS);
  for (int i = cJSON_GetArraySize(things) - 1; i >= 0; i--) {
    if (doomed[i]) {
      thing_loosen(room, cJSON_GetArrayItem(things, i));
      cJSON_DeleteItemFromArray(things, i);
    }
  }
}
