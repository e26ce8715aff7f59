#include "screens/views/state.h"

static cJSON *json_of_body(const body_t *body) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddNumberToObject(json, "x", body->box.x);
  cJSON_AddNumberToObject(json, "y", body->box.y);
  cJSON_AddNumberToObject(json, "vx", (double)body->velocity.x / FIXED_ONE);
  cJSON_AddNumberToObject(json, "vy", (double)body->velocity.y / FIXED_ONE);
  cJSON_AddBoolToObject(json, "grounded", body->grounded);
  cJSON_AddBoolToObject(json, "present", body->present);
  return json;
}

static cJSON *json_of_portal(const portal_t *portal) {
  if (!portal->open) {
    return cJSON_CreateNull();
  }
  cJSON *json = cJSON_CreateObject();
  cJSON_AddNumberToObject(json, "x", portal->centre.x);
  cJSON_AddNumberToObject(json, "y", portal->centre.y);
  cJSON_AddStringToObject(json, "facing", DIR_NAMES[portal->facing]);
  return json;
}

cJSON *state_of_game(const game_t *game) {
  static const room_t NO_ROOM = {0};
  const room_session_t *shown = &game_session(game)->room;
  const room_t *room = game_is_in_room(game) ? shown->now : &NO_ROOM;
  cJSON *state = cJSON_CreateObject();
  cJSON_AddStringToObject(state, "screen", SCREEN_NAMES[game_screen(game)]);
  cJSON_AddItemToObject(state, "room",
                        game_is_in_room(game) ? cJSON_CreateString(shown->stage->id)
                                              : cJSON_CreateNull());
  cJSON_AddNumberToObject(state, "tick", room->tick);
  cJSON_AddItemToObject(state, "player", json_of_body(&room->players[0].body));
  cJSON_AddItemToObject(state, "abilities", json_of_choices(room->abilities, ABILITY_NAMES));
  cJSON_AddNumberToObject(state, "health", room->players[0].health);
  cJSON_AddStringToObject(state, "hint", HINT_PHASE_NAMES[shown->hint.phase]);
  const room_t *other = shown->hint.phase == HINT_STEP ? shown->hint.shown.now : shown->ghost.now;
  if (game_is_in_room(game) && other) {
    cJSON *ghost = json_of_body(&other->players[0].body);
    cJSON_AddNumberToObject(ghost, "tick", other->tick);
    cJSON_AddItemToObject(state, "ghost", ghost);
  }
  cJSON *portals = cJSON_AddArrayToObject(state, "portals");
  for (int which = 0; which < PORTAL_COUNT; which++) {
    cJSON_AddItemToArray(portals, json_of_portal(&room->portals[which]));
  }
  cJSON *cubes = cJSON_AddArrayToObject(state, "cubes");
  if (game_is_in_room(game)) {
    EACH_CUBE (cube, shown->stage) {
      cJSON_AddItemToArray(cubes, json_of_body(&room->things[cube].body));
    }
  }
  return state;
}
