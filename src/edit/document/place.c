// A thing's size and its required keys come from its kind's row.

#include "edit/document/place.h"

#include "edit/document/flags.h"
#include "edit/document/form.h"
#include "edit/document/options.h"
#include "stage/placement.h"

#include <string.h>

enum { FIRST_REACH = 4 * CELL };

// Away from a wall that the cell touches.
static dir_t natural_facing(cJSON *room, vec_t cell) {
  static const dir_t PREFERRED[] = {DIR_RIGHT, DIR_LEFT, DIR_UP, DIR_DOWN};
  grid_t grid = grid_of(room);
  for (int i = 0; i < DIR_COUNT; i++) {
    char behind = grid_get(&grid, vec_add(cell, dir_vec(PREFERRED[i], -1)));
    if (TILES[tile_of_symbol(behind)].traits & STOPS_SHOTS) {
      return PREFERRED[i];
    }
  }
  return DIR_RIGHT;
}

rect_t thing_footprint(cJSON *room, kind_t kind, rect_t cells) {
  if (cells.w > 1 || cells.h > 1) {
    return cells;
  }
  vec_t size = KINDS[kind].cells;
  if (kind == KIND_PORTAL) {
    size = dir_is_level(natural_facing(room, (vec_t){cells.x, cells.y})) ? (vec_t){1, 2}
                                                                         : (vec_t){2, 1};
  } else if (!size.x) {
    size = (vec_t){int_max((KINDS[kind].size.x + CELL - 1) / CELL, 1),
                   int_max((KINDS[kind].size.y + CELL - 1) / CELL, 1)};
  }
  return (rect_t){cells.x, cells.y + 1 - size.y, size.x, size.y};
}

int cutscene_add(cJSON *room) {
  char id[NAME_SIZE];
  cJSON *cutscene = cJSON_CreateObject();
  put_text(cutscene, "id", unused_id(draft_list(room, LIST_CUTSCENES), NULL, "scene", id));
  put_text(json_append_object(list_in(cutscene, "commands")), "say", UNWRITTEN_TEXT);
  return draft_add(room, LIST_CUTSCENES, cutscene);
}

static listed_t first_of_kind(const cJSON *room, kind_t kind) {
  EACH_ITEM (thing, room, LIST_THINGS) {
    if (thing_kind(thing.item) == (int)kind) {
      return thing;
    }
  }
  return (listed_t){NULL, NONE};
}

static cJSON *first_value(cJSON *room, const field_t *field, rect_t box) {
  bool has_room_on_right = rect_right(box) + FIRST_REACH < grid_of(room).size.x * CELL;
  vec_t aside = {has_room_on_right ? FIRST_REACH : -int_min(FIRST_REACH, box.x), 0};
  if (field->choices == DIR_NAMES) {
    vec_t cell = cell_of((vec_t){box.x, rect_bottom(box) - 1});
    return cJSON_CreateString(DIR_NAMES[natural_facing(room, cell)]);
  }
  if (field->choices == PORTAL_NAMES) {
    const char *taken = text_in(first_of_kind(room, KIND_PORTAL).item, field->key);
    return cJSON_CreateString(PORTAL_NAMES[strcmp(taken, PORTAL_NAMES[0]) == 0]);
  }
  if (field->choices == GEL_NAMES) {
    return cJSON_CreateString(GEL_NAMES[GEL_BLUE]);
  }
  if (key_names_cutscene(field->key)) {
    return cJSON_CreateString(text_in(draft_item(room, LIST_CUTSCENES, cutscene_add(room)), "id"));
  }
  if (field->type == FIELD_POINT) {
    return json_of_cells(vec_add(rect_foot(box), aside));
  }
  cJSON *value = field_first_value(field);
  if (field->type == FIELD_PATH) {
    cJSON_AddItemToArray(value, json_of_cells(vec_add((vec_t){box.x, box.y}, aside)));
  }
  return value;
}

// An exit in a floor or ceiling has to say where the player comes in.
static void give_arrival(cJSON *room, cJSON *exit, rect_t box) {
  bool in_ceiling = rect_centre(box).y < grid_of(room).size.y * CELL / 2;
  vec_t feet = in_ceiling ? vec_add(rect_foot(box), (vec_t){0, 3 * CELL})
                          : (vec_t){box.x - CELL, box.y - CELL};
  put_value(exit, "arrive", json_of_cells(feet));
}

int thing_place(cJSON *room, kind_t kind, rect_t cells) {
  cells = thing_footprint(room, kind, cells);
  rect_t box = rect_of_cells(cells);
  listed_t start = first_of_kind(room, KIND_START);
  if (kind == KIND_START && start.item) { // a second would never be used
    thing_set_box(room, start.item, box);
    return start.index;
  }
  if (kind == KIND_EXIT || kind_has(kind, IS_SOLID)) { // it makes its own opening
    grid_t grid = grid_of(room);
    grid_set_area(&grid, cells, TILES[TILE_OPEN].symbol);
  }
  cJSON *thing = cJSON_CreateObject();
  put_text(thing, "kind", KIND_NAMES[kind]);
  if (kind_has(kind, IS_ENTRANCE)) {
    thing_name(room, thing);
  }
  thing_set_box(room, thing, box);
  for (const field_t *field = KINDS[kind].fields; field && field->key; field++) {
    if (field->required) {
      put_value(thing, field->key, first_value(room, field, box));
    }
  }
  if (kind == KIND_PROMPT) {
    put_text(thing, "text", "prompt.move");
  } else if (kind == KIND_EXIT && box.h <= box.w) {
    give_arrival(room, thing, box);
  }
  return draft_add(room, LIST_THINGS, thing);
}

// Something that can be seen or heard, where a command names one of the game's own, and else a name
// that nothing has yet.
static cJSON *first_in_command(const cJSON *rooms, cJSON *room, const cJSON *commands,
                               const field_t *field) {
  char name[NAME_SIZE];
  if (strcmp(field->key, "choice") == 0) {
    return cJSON_CreateString(option_unused_name(commands, name));
  }
  if (key_sets_flag(field->key)) {
    return cJSON_CreateString(flags_unused(rooms, NULL, "flag", name));
  }
  static const char *const USUAL[][2] = {
      {"dialog", "paper-01.a"}, {"speaker", "proofreader"}, {"show", "page"}, {"music", "boss"}};
  for (int i = 0; i < COUNT_OF(USUAL); i++) {
    if (strcmp(field->key, USUAL[i][0]) == 0) {
      return cJSON_CreateString(USUAL[i][1]);
    }
  }
  return field->type == FIELD_POINT ? json_of_cells(vec_scale(grid_of(room).size, CELL, 2))
                                    : field_first_value(field);
}

void cutscene_add_command(const cJSON *rooms, cJSON *room, cJSON *cutscene, const char *name) {
  const command_form_t *form = COMMAND_FORMS;
  while (form->fields && strcmp(form->fields[0].key, name) != 0) {
    form++;
  }
  if (!form->fields) {
    return;
  }
  cJSON *commands = list_in(cutscene, "commands");
  cJSON *command = json_append_object(commands);
  for (const field_t *field = form->fields; field->key; field++) {
    if (field == form->fields || field->required) {
      put_value(command, field->key, first_in_command(rooms, room, commands, field));
    } else if (strcmp(field->key, "say") == 0) { // or an option would show its own name
      put_value(command, field->key, field_first_value(field));
    }
  }
  if (!command_may_play_over(form->defaults.kind)) {
    put_value(cutscene, "lock", cJSON_CreateTrue());
  }
}
