#include "game/view.h"

#include "sim/cutscene.h"

static const char *const SCREEN_NAMES[] = {"title", "play", "pause", "end", "error"};

static bool is_in_room(const game_t *game) {
  return game->screen != SCREEN_TITLE && game->screen != SCREEN_ERROR;
}

static const command_t *current_line(const game_t *game) {
  if (game->screen != SCREEN_PLAY || game_is_practice(game)) {
    return NULL;
  }
  const command_t *command = cutscenes_command(game->visit.stage, game->visit.now);
  return command && command->kind == COMMAND_DIALOG ? command : NULL;
}

static int current_prompt(const game_t *game) {
  const stage_t *stage = game->visit.stage;
  const room_t *room = game->visit.now;
  int prompt = NONE;
  if (game->screen == SCREEN_PLAY && !cutscenes_lock_controls(stage, room)) {
    BUCKETS_EACH (near, &stage->near_things, room->player.body.box) {
      const thing_t *thing = &stage->things[near.item];
      if (thing->kind == KIND_PROMPT && !(thing->abilities & ~room->abilities)) {
        prompt = int_max(prompt, near.item);
      }
    }
  }
  return prompt;
}

static int abilities(const game_t *game) {
  return is_in_room(game) ? game->visit.now->abilities : 0;
}

// NONE in a room where nothing can take any.
static int health(const game_t *game) {
  const stage_t *stage = game->visit.stage;
  bool dangerous = is_in_room(game) && (stage->kinds[KIND_LASER].count ||
                                        stage->kinds[KIND_WALKER].first < stage->thing_count);
  return dangerous ? game->visit.now->player.health : NONE;
}

hash_t view_fingerprint(const game_t *game) {
  hash_t hash =
      HASH(HASH_START, (int)game->screen, game->visit.serial, game->save != NULL, abilities(game),
           health(game), current_prompt(game), (int)(intptr_t)current_line(game));
  return game->screen == SCREEN_ERROR ? hash_text(hash, game->problems.text) : hash;
}

static void add_room(cJSON *view, const game_t *game) {
  const stage_t *stage = game->visit.stage;
  const statistics_t *statistics = &game->progress.statistics;
  cJSON *room = cJSON_AddObjectToObject(view, "room");
  cJSON_AddStringToObject(room, "id", stage->id);
  cJSON_AddStringToObject(room, "zone", stage->zone);
  cJSON_AddNumberToObject(room, "number", world_room_number(&game->world, stage->id));
  cJSON_AddBoolToObject(room, "practice", game->saving == SAVING_NEVER);
  cJSON_AddNumberToObject(room, "seconds", int_scale(statistics->ticks, 1, TICKS_PER_SECOND));
  cJSON_AddItemToObject(room, "abilities", json_of_choices(abilities(game), ABILITY_NAMES));
  if (health(game) != NONE) {
    cJSON_AddItemToObject(room, "health",
                          cJSON_CreateIntArray((int[]){health(game), FULL_HEALTH}, 2));
  }
  cJSON_AddNumberToObject(room, "deaths", statistics->deaths);
  cJSON_AddNumberToObject(room, "crossings", statistics->crossings);
}

cJSON *view_of_game(const game_t *game) {
  cJSON *view = cJSON_CreateObject();
  cJSON_AddStringToObject(view, "screen", SCREEN_NAMES[game->screen]);
  cJSON_AddBoolToObject(view, "canContinue", game->save != NULL);
  if (is_in_room(game)) {
    add_room(view, game);
  }
  const command_t *line = current_line(game);
  if (line) {
    cJSON *dialog = cJSON_AddObjectToObject(view, "dialog");
    cJSON_AddStringToObject(dialog, "speaker", line->speaker);
    cJSON_AddStringToObject(dialog, "line", line->line);
    cJSON_AddBoolToObject(dialog, "literal", line->literal);
    cJSON_AddBoolToObject(dialog, "locked",
                          cutscenes_lock_controls(game->visit.stage, game->visit.now));
  }
  int prompt = current_prompt(game);
  if (prompt != NONE) {
    cJSON_AddStringToObject(view, "prompt", game->visit.stage->things[prompt].text);
  }
  if (game->screen == SCREEN_ERROR) {
    cJSON_AddStringToObject(view, "error", game->problems.text);
  }
  return view;
}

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

cJSON *view_of_state(const game_t *game) {
  static const room_t NO_ROOM = {0};
  const room_t *room = is_in_room(game) ? game->visit.now : &NO_ROOM;
  cJSON *state = cJSON_CreateObject();
  cJSON_AddStringToObject(state, "screen", SCREEN_NAMES[game->screen]);
  cJSON_AddItemToObject(state, "room",
                        is_in_room(game) ? cJSON_CreateString(game->visit.stage->id)
                                         : cJSON_CreateNull());
  cJSON_AddNumberToObject(state, "tick", room->tick);
  cJSON_AddItemToObject(state, "player", json_of_body(&room->player.body));
  cJSON_AddItemToObject(state, "abilities", json_of_choices(room->abilities, ABILITY_NAMES));
  cJSON_AddNumberToObject(state, "health", room->player.health);
  cJSON *portals = cJSON_AddArrayToObject(state, "portals");
  for (int which = 0; which < PORTAL_COUNT; which++) {
    cJSON_AddItemToArray(portals, json_of_portal(&room->portals[which]));
  }
  cJSON *cubes = cJSON_AddArrayToObject(state, "cubes");
  if (is_in_room(game)) {
    EACH_CUBE (cube, game->visit.stage) {
      cJSON_AddItemToArray(cubes, json_of_body(&room->things[cube].body));
    }
  }
  return state;
}
