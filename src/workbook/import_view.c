// A classic view file: where the player, cubes, gel dispensers and portals start.

#include "workbook/convert.h"

#include <math.h>
#include <stdio.h>

CAUSE(view_not_number)

enum { MOST_OF_EACH = 256, NOT_PLACED = -1, FARTHEST = 10000 };

static double read_number(const json_t *object, const char *key) {
  json_t value = json_member(object, key);
  double number = cJSON_GetNumberValue(value.node);
  if (!(fabs(number) < FARTHEST)) {
    json_report(&value, cause_view_not_number());
    return 0;
  }
  return number;
}

static vec_t read_position(const json_t *position) {
  int x = (int)lround(read_number(position, "x"));
  return (vec_t){x, (int)lround(read_number(position, "y"))};
}

static int read_int(const json_t *object, const char *key, int min, int max) {
  json_t value = json_member(object, key);
  return json_int(&value, min, max);
}

static bool is_open(const stage_t *terrain, rect_t box) {
  return !(stage_traits_under(terrain, box) & STOPS_BODIES) &&
         rect_bottom(box) <= terrain->bounds.h;
}

// The classic game lets a body start a little inside a wall, and works it loose.
static rect_t worked_loose(const stage_t *terrain, rect_t box) {
  for (int distance = 0; distance <= CELL; distance++) {
    for (dir_t dir = 0; dir < DIR_COUNT; dir++) {
      if (is_open(terrain, rect_moved(box, dir_vec(dir, distance)))) {
        return rect_moved(box, dir_vec(dir, distance));
      }
    }
  }
  return box;
}

// Without a view file: the lowest place to stand, as far left as there is one.
static rect_t somewhere_to_stand(const plan_t *plan) {
  const stage_t *terrain = plan->terrain;
  for (int column = 0; column < terrain->columns; column++) {
    for (int row = terrain->rows - 1; row > 1; row--) {
      rect_t box = {column * CELL, row * CELL - PLAYER_HEIGHT, PLAYER_WIDTH, PLAYER_HEIGHT};
      bool vacant = is_open(terrain, box) && !is_open(terrain, rect_moved(box, (vec_t){0, 1}));
      for (int i = 0; i < plan->event_count; i++) {
        vacant = vacant && !rect_overlaps(box, plan->events[i].box);
      }
      if (vacant) {
        return box;
      }
    }
  }
  return (rect_t){0, 0, PLAYER_WIDTH, PLAYER_HEIGHT};
}

static void add_dispenser(cJSON *stage, const plan_t *plan, const json_t *json) {
  json_t position = json_member(json, "position");
  // Its middle, where a blob appears, must be in the open.
  rect_t nozzle =
      rect_grown(rect_moved(cell_rect((vec_t){0}), read_position(&position)), -CELL / 4, -CELL / 4);
  rect_t box = rect_grown(worked_loose(plan->terrain, nozzle), CELL / 4, CELL / 4);
  int facing = read_int(json, "facing", 0, DIR_COUNT - 1);
  int type =
      read_int(json, "type", -1, GEL_WHITE - GEL_BLUE); // -1 is at random, which we make blue
  cJSON *thing = import_add_thing(stage, "gel-dispenser", NULL, box);
  cJSON_AddStringToObject(thing, "gel", GEL_NAMES[GEL_BLUE + int_max(type, 0)]);
  cJSON_AddStringToObject(thing, "facing", DIR_NAMES[facing]);
  cJSON_AddNumberToObject(thing, "speed", dir_is_level(facing) ? read_number(json, "times") : 0);
  cJSON_AddNumberToObject(thing, "delay", 120);
}

static void add_portal(cJSON *stage, const json_t *json) {
  if (read_int(json, "type", NOT_PLACED, PORTAL_COUNT - 1) == NOT_PLACED) {
    return;
  }
  json_t position = json_member(json, "position");
  dir_t facing = read_int(json, "facing", 0, DIR_COUNT - 1);
  rect_t around = rect_around(read_position(&position), PORTAL_LENGTH, PORTAL_LENGTH);
  cJSON *thing = import_add_thing(stage, "portal", NULL, rect_side(around, facing, CELL));
  cJSON_AddStringToObject(thing, "which", PORTAL_NAMES[json->index]);
  cJSON_AddStringToObject(thing, "facing", DIR_NAMES[facing]);
}

void import_view(cJSON *stage, const plan_t *plan, const json_t *view) {
  json_t player = json_member(view, "player");
  vec_t at = view->node ? read_position(&player) : (vec_t){0};
  rect_t start = {at.x, at.y, PLAYER_WIDTH, PLAYER_HEIGHT};
  import_add_thing(stage, "start", "start",
                   view->node ? worked_loose(plan->terrain, start) : somewhere_to_stand(plan));

  json_t cubes = json_member(view, "cubes");
  int count = json_length(&cubes, MOST_OF_EACH);
  for (json_t cube = json_first(&cubes); cube.index < count; cube = json_next(cube)) {
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "cube-%d", cube.index + 1);
    at = read_position(&cube);
    import_add_thing(stage, "cube", id,
                     worked_loose(plan->terrain, (rect_t){at.x, at.y, CUBE_SIZE, CUBE_SIZE}));
  }
  json_t dispensers = json_member(view, "gelDispensers");
  count = json_length(&dispensers, MOST_OF_EACH);
  for (json_t item = json_first(&dispensers); item.index < count; item = json_next(item)) {
    add_dispenser(stage, plan, &item);
  }
  json_t portals = json_member(view, "portals");
  count = json_length(&portals, PORTAL_COUNT);
  for (json_t item = json_first(&portals); item.index < count; item = json_next(item)) {
    add_portal(stage, &item);
  }
}
