#include "edit/rooms.h"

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

static void replace_name(cJSON *list, const char *key, const char *old, const char *name) {
  EACH_IN (each, list) {
    if (strcasecmp(text_in(each.item, key), old) == 0) {
      put_text(each.item, key, name);
    }
  }
}

// Exits whose "to" begins with `old` have that part replaced: "room/" or "room/entrance".
static void redirect(cJSON *rooms, const char *old, const char *name) {
  size_t length = strlen(old);
  EACH_IN (room, rooms) {
    EACH_ITEM (thing, room.item, LIST_THINGS) {
      const char *to = text_in(thing.item, "to");
      if (strncasecmp(to, old, length) == 0 && (old[length - 1] == '/' || !to[length])) {
        char joined[4 * NAME_SIZE];
        snprintf(joined, sizeof joined, "%s%s", name, to + length);
        put_text(thing.item, "to", joined);
      }
    }
  }
}

static const char *way_to(char way[2 * NAME_SIZE], const char *room, const char *entrance) {
  snprintf(way, 2 * (size_t)NAME_SIZE, "%.63s/%.63s", room, entrance);
  return way;
}

static void follow_id(editor_t *editor, const cJSON *object, const char *id) {
  cJSON *room = editor_room(editor);
  char old[2 * NAME_SIZE];
  char way[2 * NAME_SIZE];
  if (object == room) {
    redirect(editor_rooms(editor), way_to(old, text_in(room, "id"), ""), way_to(way, id, ""));
  } else if (thing_kind(object) == NONE) {
    replace_name(draft_list(room, LIST_THINGS), "cutscene", text_in(object, "id"), id);
  } else {
    replace_name(draft_list(room, LIST_WIRES), "from", thing_id(object), id);
    replace_name(draft_list(room, LIST_WIRES), "to", thing_id(object), id);
    redirect(editor_rooms(editor), way_to(old, text_in(room, "id"), thing_id(object)),
             way_to(way, text_in(room, "id"), id));
  }
}

void rooms_set(editor_t *editor, cJSON *object, const char *key, cJSON *value) {
  if (strcmp(key, "id") == 0 && cJSON_IsString(value) && *thing_id(object)) {
    follow_id(editor, object, value->valuestring);
  } else if (strcmp(key, "at") == 0 || strcmp(key, "size") == 0) {
    thing_loosen(editor_room(editor), object);
  }
  put_value(object, key, value);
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
  char way[2 * NAME_SIZE];
  way_to(way, text_in(after, "id"), "");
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
  put_text(out, "to", way_to(way, text_in(after, "id"), thing_name(after, in)));
  if (thing_kind(in) == KIND_EXIT && !leads_within(rooms, in)) {
    put_text(in, "to", way_to(way, text_in(before, "id"), thing_name(before, out)));
  }
}

void rooms_join(editor_t *editor, cJSON *pack) {
  cJSON *rooms = editor_rooms(editor);
  cJSON *arrivals = cJSON_GetObjectItem(pack, "rooms");
  int count = cJSON_GetArraySize(rooms);
  EACH_IN (room, arrivals) {
    const char *own = text_in(room.item, "id");
    if (find_by_id(rooms, own)) {
      char id[NAME_SIZE];
      char old[2 * NAME_SIZE];
      char way[2 * NAME_SIZE];
      redirect(arrivals, way_to(old, own, ""), way_to(way, unused_id(rooms, own, id), ""));
      put_text(room.item, "id", id);
    }
  }
  while (arrivals->child) {
    cJSON_AddItemToArray(rooms, cJSON_DetachItemFromArray(arrivals, 0));
  }
  cJSON_Delete(pack);
  link_rooms(rooms, cJSON_GetArrayItem(rooms, count - 1), cJSON_GetArrayItem(rooms, count));
}
