#include "base/utf8.h"
#include "workbook/convert.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_ID = 40 };

cJSON *import_add_thing(cJSON *stage, const char *kind, const char *id, rect_t box) {
  cJSON *thing = json_append_object(cJSON_GetObjectItem(stage, "things"));
  cJSON_AddStringToObject(thing, "kind", kind);
  if (id) {
    cJSON_AddStringToObject(thing, "id", id);
  }
  cJSON_AddItemToObject(thing, "at", json_of_cells((vec_t){box.x, box.y}));
  if (box.w != CELL || box.h != CELL) {
    cJSON_AddItemToObject(thing, "size", json_of_cells((vec_t){box.w, box.h}));
  }
  return thing;
}

static void add_header(cJSON *stage, const char *name) {
  char id[LONGEST_ID + 1];
  name = *name ? name : "room";
  snprintf(id, sizeof id, "%.*s", utf8_fit(name, LONGEST_ID), name);
  for (char *c = id; *c; c++) {
    *c = (char)(isalnum((unsigned char)*c) || *c & 0x80 ? tolower((unsigned char)*c) : '-');
  }
  cJSON_AddNumberToObject(stage, "version", STAGE_VERSION);
  cJSON_AddStringToObject(stage, "id", id);
  cJSON_AddStringToObject(stage, "zone", "paper-store");
  cJSON_AddItemToObject(
      stage, "abilities",
      json_of_choices(ABILITY_FIRST_PORTAL | ABILITY_SECOND_PORTAL, ABILITY_NAMES));
}

static void add_grid(cJSON *stage, const stage_t *terrain) {
  cJSON *grid = cJSON_AddArrayToObject(stage, "grid");
  for (int row = 0; row < terrain->rows; row++) {
    char text[CLASSIC_COLUMNS + 1] = "";
    for (int column = 0; column < terrain->columns; column++) {
      tile_t tile = stage_tile(terrain, (vec_t){column, row});
      text[column] = TILES[tile < TILE_COUNT ? tile : TILE_WALL].symbol;
    }
    cJSON_AddItemToArray(grid, cJSON_CreateString(text));
  }
}

static void add_event(cJSON *stage, const plan_t *plan, const plan_event_t *event) {
  static const char *const KIND_OF_TYPE[] = {
      [CLASSIC_BUTTON] = "button",   [CLASSIC_EXIT] = "exit",      [CLASSIC_DOOR] = "door",
      [CLASSIC_ERRATUM] = "erratum", [CLASSIC_LAMP_LEFT] = "lamp", [CLASSIC_LAMP_RIGHT] = "lamp"};
  bool known = event->type > 0 && event->type < COUNT_OF(KIND_OF_TYPE);
  cJSON *thing = import_add_thing(stage, known ? KIND_OF_TYPE[event->type] : "sensor", event->id,
                                  rect_intersection(event->box, plan->terrain->bounds));
  if (event->type == CLASSIC_LAMP_RIGHT) {
    cJSON_AddStringToObject(thing, "facing", "right");
  } else if (event->type ==
             CLASSIC_EXIT) { // they lead one way, so coming back in is starting again
    const cJSON *start = cJSON_GetArrayItem(cJSON_GetObjectItem(stage, "things"), 0);
    const cJSON *at = cJSON_GetObjectItem(start, "at");
    vec_t corner = {(int)(at->child->valuedouble * CELL + 0.5),
                    (int)(at->child->next->valuedouble * CELL + 0.5)};
    cJSON_AddItemToObject(thing, "arrive",
                          json_of_cells(vec_add(corner, (vec_t){PLAYER_WIDTH / 2, PLAYER_HEIGHT})));
    if (event->next) {
      cJSON_AddStringToObject(thing, "next", event->next);
    }
  }
}

// A chain becomes one wire, by way of its corners. One that reaches no door does nothing, and goes.
static void add_wire(cJSON *stage, const plan_t *plan, const plan_event_t *button) {
  cJSON *via = cJSON_CreateArray();
  const plan_event_t *event = button;
  while (event->affect_count && (event == button || event->type == CLASSIC_WIRE)) {
    const plan_event_t *next = &plan->events[event->affects[0]];
    if (event != button && event->predir != event->nxtdir) {
      cJSON_AddItemToArray(via, json_of_cells((vec_t){event->box.x, event->box.y}));
    }
    if (next->type == CLASSIC_DOOR) {
      vec_t into = {int_clamp(event->cells.x * CELL, next->box.x, rect_right(next->box) - CELL),
                    int_clamp(event->cells.y * CELL, next->box.y, rect_bottom(next->box) - CELL)};
      cJSON_AddItemToArray(via, json_of_cells(into));
      cJSON *wire = json_append_object(cJSON_GetObjectItem(stage, "wires"));
      cJSON_AddStringToObject(wire, "from", button->id);
      cJSON_AddStringToObject(wire, "to", next->id);
      cJSON_AddItemToObject(wire, "via", via);
      return;
    }
    if (next == button) {
      break;
    }
    event = next;
  }
  cJSON_Delete(via);
}

cJSON *import_classic(const workbook_t *workbook, const char *name, side_file_t view,
                      side_file_t cutscenes) {
  int earlier_problems = workbook->problems->count;
  plan_t plan;
  cJSON *stage = cJSON_CreateObject();
  if (plan_of_workbook(&plan, workbook, name)) {
    json_document_t view_file = {view.file ? view.file : workbook->file, workbook->problems,
                                 workbook->arena};
    json_document_t cutscene_file = {cutscenes.file, workbook->problems, workbook->arena};
    add_header(stage, name);
    add_grid(stage, plan.terrain);
    cJSON_AddArrayToObject(stage, "things");
    cJSON_AddArrayToObject(stage, "wires");
    import_view(stage, &plan, &(json_t){&view_file, view.node});
    for (const plan_event_t *event = plan.events; event < plan.events + plan.event_count; event++) {
      if (event->type != CLASSIC_WIRE) {
        add_event(stage, &plan, event);
      }
      if (event->type == CLASSIC_BUTTON) {
        add_wire(stage, &plan, event);
      }
    }
    import_cutscenes(stage, &plan, &(json_t){&cutscene_file, cutscenes.node});
    import_scenery(stage, &plan);
  }
  stage_free((stage_t *)plan.terrain);
  if (workbook->problems->count == earlier_problems) {
    return stage;
  }
  cJSON_Delete(stage);
  return NULL;
}
