#include "edit/things.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const WIRE_ENDS[] = {"from", "to"};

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
    put_text(thing, "id", unused_id(draft_list(room, LIST_THINGS), text_in(thing, "kind"), id));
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

listed_t thing_at(const cJSON *room, vec_t point, int traits) {
  listed_t found = {NULL, NONE};
  int least = INT32_MAX;
  EACH_ITEM (thing, room, LIST_THINGS) {
    rect_t box = thing_box(room, thing.item);
    if (rect_contains(box, point) && box.w * box.h <= least &&
        (thing_traits(thing.item) & traits) == traits) {
      found = thing;
      least = box.w * box.h;
    }
  }
  return found;
}

void things_remove(cJSON *room, const bool *doomed) {
  cJSON *wires = draft_list(room, LIST_WIRES);
  for (cJSON *wire = cJSON_GetArrayItem(wires, 0), *next; wire; wire = next) {
    next = wire->next;
    bool loose = false;
    for (int end = 0; end < 2; end++) {
      listed_t thing = thing_find(room, text_in(wire, WIRE_ENDS[end]));
      loose = loose || (thing.item && doomed[thing.index]);
      if (thing.item && !*thing_id(thing.item)) { // its place in the list may be about to change
        put_text(thing.item, "id", text_in(wire, WIRE_ENDS[end]));
      }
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

static bool can_signal(const cJSON *from, const cJSON *to) {
  return (thing_traits(from) & SENDS_SIGNAL) && (thing_traits(to) & TAKES_SIGNAL);
}

// Under the floor, as the campaign's wires run, if both things are on one.
static void route_wire(cJSON *room, cJSON *wire, rect_t from, rect_t to) {
  grid_t grid = grid_of(room);
  int row = cell_of((vec_t){0, int_max(rect_bottom(from), rect_bottom(to))}).y;
  vec_t first = {cell_of(vec_add(rect_centre(from), (vec_t){-1, 0})).x, row};
  vec_t last = {cell_of(rect_centre(to)).x, row};
  int below = TILES[tile_of_symbol(grid_get(&grid, first))].traits &
              TILES[tile_of_symbol(grid_get(&grid, last))].traits;
  if (row < grid.size.y && (below & STOPS_BODIES)) {
    cJSON_AddItemToArray(list_in(wire, "via"), json_of_cells(vec_scale(first, CELL, 1)));
    cJSON_AddItemToArray(list_in(wire, "via"), json_of_cells(vec_scale(last, CELL, 1)));
  }
}

int things_wire(cJSON *room, cJSON *from, cJSON *to) {
  if (!can_signal(from, to)) {
    cJSON *other = from;
    from = to;
    to = other;
  }
  if (from == to || !can_signal(from, to)) {
    return NONE;
  }
  EACH_ITEM (wire, room, LIST_WIRES) {
    if (thing_find(room, text_in(wire.item, "from")).item == from &&
        thing_find(room, text_in(wire.item, "to")).item == to) {
      return wire.index;
    }
  }
  cJSON *wire = cJSON_CreateObject();
  put_text(wire, "from", thing_name(room, from));
  put_text(wire, "to", thing_name(room, to));
  route_wire(room, wire, thing_box(room, from), thing_box(room, to));
  return draft_add(room, LIST_WIRES, wire);
}
