#include "edit/document/rooms.h"

#include "edit/document/flags.h"
#include "edit/document/handles.h"
#include "edit/document/references.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

void room_resize(cJSON *room, rect_t cells) {
  cells.w = int_clamp(cells.w, 1, STAGE_MAX_SIDE);
  cells.h = int_clamp(cells.h, 1, STAGE_MAX_SIDE);
  grid_t grid = grid_of(room);
  if (!cells.x && !cells.y && vec_equal(grid.size, (vec_t){cells.w, cells.h})) {
    return;
  }
  for (list_t list = 0; list < LIST_COUNT; list++) {
    EACH_ITEM (each, room, list) {
      item_move(room, list, each.item, motion_by((vec_t){-cells.x * CELL, -cells.y * CELL}));
    }
  }
  put_value(room, "grid", grid_copy(&grid, cells));
}

static bool leads_within(const cJSON *rooms, const cJSON *exit) {
  char id[NAME_SIZE];
  const char *to = text_in(exit, "to");
  snprintf(id, sizeof id, "%.*s", (int)strcspn(to, "/"), to);
  return find_by_id(rooms, id);
}

// Where a room is come into: its start, or else its first exit.
static cJSON *way_in(const cJSON *room) {
  cJSON *exit = NULL;
  EACH_ITEM (thing, room, LIST_THINGS) {
    if (thing_kind(thing.item) == KIND_START) {
      return thing.item;
    }
    exit = !exit && thing_kind(thing.item) == KIND_EXIT ? thing.item : exit;
  }
  return exit;
}

static void link_rooms(const cJSON *rooms, cJSON *before, cJSON *after) {
  cJSON *in = way_in(after);
  cJSON *out = NULL;
  char way[QUALIFIED_SIZE];
  qualified_name(way, text_in(after, "id"), "");
  EACH_ITEM (thing, before, LIST_THINGS) {
    if (strncasecmp(text_in(thing.item, "to"), way, strlen(way)) == 0) {
      return;
    }
    if (thing_kind(thing.item) == KIND_EXIT && !leads_within(rooms, thing.item)) {
      out = thing.item;
    }
  }
  if (!in || !out) {
    return;
  }
  put_text(out, "to", qualified_name(way, text_in(after, "id"), thing_name(after, in)));
  if (thing_kind(in) == KIND_EXIT && !leads_within(rooms, in)) {
    put_text(in, "to", qualified_name(way, text_in(before, "id"), thing_name(before, out)));
  }
}

void rooms_join(cJSON *rooms, cJSON *pack) {
  cJSON *arrivals = cJSON_GetObjectItem(pack, "rooms");
  int count = cJSON_GetArraySize(rooms);
  bool has_copy = false;
  EACH_IN (room, arrivals) {
    const char *own = text_in(room.item, "id");
    if (find_by_id(rooms, own)) {
      char id[NAME_SIZE];
      references_follow_room(arrivals, own, unused_id(rooms, arrivals, own, id));
      put_text(room.item, "id", id);
      has_copy = true;
    }
  }
  if (has_copy) { // different rooms may be meant to set one flag
    flags_separate(arrivals, rooms);
  }
  list_take_all(rooms, arrivals);
  cJSON_Delete(pack);
  link_rooms(rooms, cJSON_GetArrayItem(rooms, count - 1), cJSON_GetArrayItem(rooms, count));
}
