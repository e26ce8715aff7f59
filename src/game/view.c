#include "game/view.h"

#include "game/assists.h"
#include "game/journal.h"
#include "game/map.h"
#include "game/saves.h"
#include "game/shared.h"
#include "game/speedrun.h"
#include "sim/bosses/boss.h"
#include "sim/cutscene.h"

const char *const SCREEN_NAMES[] = {"title", "play",     "pause",    "trials",   "replay",
                                    "map",   "journal",  "settings", "controls", "saves",
                                    "end",   "workshop", "error"};

static const command_t *current_line(const game_t *game) {
  if (game->screen != SCREEN_PLAY || game_is_practice(game)) {
    return NULL;
  }
  const command_t *command = cutscenes_command(game->visit.stage, game->visit.now);
  return command && command->kind == COMMAND_DIALOG ? command : NULL;
}

static bool is_typed(const game_t *game) {
  const command_t *line = current_line(game);
  return line && (line == game->hurried || game->visit.now->cutscenes.elapsed >= TYPING_TICKS);
}

static const char *current_prompt(const game_t *game) {
  const stage_t *stage = game->visit.stage;
  const room_t *room = game->visit.now;
  int prompt = NONE;
  if (game->screen == SCREEN_PLAY && !cutscenes_lock_controls(stage, room)) {
    if (cutscenes_trigger_in_reach(stage, room) != NONE) {
      return "prompt.use";
    }
    if (shared_prompt(game)) {
      return shared_prompt(game);
    }
    if (game_can_give_in(game)) {
      return "prompt.give-in";
    }
    BUCKETS_EACH (near, &stage->near_things, room->player.body.box) {
      const thing_t *thing = &stage->things[near.item];
      if (thing->kind == KIND_PROMPT && !(thing->abilities & ~room->abilities)) {
        prompt = int_max(prompt, near.item);
      }
    }
  }
  return prompt == NONE ? NULL : stage->things[prompt].text;
}

static int abilities(const game_t *game) {
  return game_is_in_room(game) ? game->visit.now->abilities : 0;
}

// NONE in a room where nothing can take any.
static int health(const game_t *game) {
  const stage_t *stage = game->visit.stage;
  bool dangerous =
      game_is_in_room(game) && (stage->kinds[KIND_LASER].count || stage->kinds[KIND_BOSS].count ||
                                stage->kinds[KIND_WALKER].first < stage->thing_count);
  return dangerous ? game->visit.now->player.health : NONE;
}

static int boss_hits_left(const stage_t *stage, const room_t *room) {
  return boss_fight_is_on(stage, room) ? BOSS_HITS - room_boss(stage, room)->hits : 0;
}

static const char *current_music(const game_t *game) {
  if (!game_is_in_room(game)) {
    return "title";
  }
  const stage_t *stage = game->visit.stage;
  const command_t *command = cutscenes_music(stage, game->visit.now);
  if (command) {
    return command->name;
  }
  if (boss_holds_player(stage, game->visit.now)) {
    return stage->things[boss_index(stage)].variant == BOSS_PROOFREADER ? "proofreader" : "boss";
  }
  return stage->zone;
}

hash_t view_fingerprint(const game_t *game) {
  hash_t hash = HASH(HASH_START, (int)game->screen, game->visit.serial, game->save != NULL,
                     abilities(game), health(game), (int)(intptr_t)current_prompt(game),
                     is_typed(game), game->notices.serial, game->settings.serial);
  hash = HASH(hash, game->visit.captions.serial,
              game->screen == SCREEN_SAVES ? game->slots.serial : 0);
  if (game_is_in_room(game)) {
    hash = HASH(hash, (int)(intptr_t)cutscenes_command(game->visit.stage, game->visit.now),
                (int)(intptr_t)current_music(game),
                boss_hits_left(game->visit.stage, game->visit.now));
  }
  hash = shared_fingerprint(game, speedrun_fingerprint(game, hash));
  return game->screen == SCREEN_ERROR ? hash_text(hash, game->problems.text) : hash;
}

static void add_room(cJSON *view, const game_t *game) {
  const stage_t *stage = game->visit.stage;
  const int *statistics = game->progress.statistics.values;
  cJSON *room = cJSON_AddObjectToObject(view, "room");
  cJSON_AddStringToObject(room, "id", stage->id);
  cJSON_AddStringToObject(room, "zone", stage->zone);
  cJSON_AddNumberToObject(room, "number",
                          game->draft.text ? 0 : world_find_room(&game->world, stage->id) + 1);
  cJSON_AddBoolToObject(room, "practice", game->saving == SAVING_NEVER);
  cJSON_AddNumberToObject(room, "seconds",
                          int_scale(statistics[STATISTIC_TICKS], 1, TICKS_PER_SECOND));
  cJSON_AddItemToObject(room, "abilities", json_of_choices(abilities(game), ABILITY_NAMES));
  if (health(game) != NONE) {
    cJSON_AddItemToObject(room, "health",
                          cJSON_CreateIntArray((int[]){health(game), FULL_HEALTH}, 2));
  }
  cJSON_AddNumberToObject(room, "deaths", statistics[STATISTIC_DEATHS]);
  cJSON_AddNumberToObject(room, "crossings", statistics[STATISTIC_TELEPORTS]);
  cJSON_AddBoolToObject(room, "hasBench", game->progress.benches.count > 0 && !game->draft.text);
}

static void add_dialog(cJSON *view, const game_t *game, const command_t *line) {
  cJSON *dialog = cJSON_AddObjectToObject(view, "dialog");
  cJSON_AddStringToObject(dialog, "speaker", line->speaker);
  cJSON_AddStringToObject(dialog, "mood", line->mood ? line->mood : "");
  cJSON_AddStringToObject(dialog, "line", line->line);
  cJSON_AddBoolToObject(dialog, "literal", line->literal);
  cJSON_AddBoolToObject(dialog, "typed", is_typed(game));
  cJSON_AddBoolToObject(dialog, "locked",
                        cutscenes_lock_controls(game->visit.stage, game->visit.now));
}

static void add_scene(cJSON *view, const stage_t *stage, const room_t *room) {
  cJSON *scene = cJSON_AddObjectToObject(view, "scene");
  const command_t *picture = cutscenes_picture(stage, room);
  cJSON_AddBoolToObject(scene, "faded", room->cutscenes.faded);
  cJSON_AddBoolToObject(scene, "dimmed", room->cutscenes.dimmed);
  cJSON_AddStringToObject(scene, "picture", picture ? picture->name : "");
  cJSON *list = cJSON_AddArrayToObject(scene, "options");
  const command_t *options[MOST_OPTIONS];
  for (int i = 0, count = cutscenes_options(stage, room, options); i < count; i++) {
    cJSON *option = json_append_object(list);
    cJSON_AddStringToObject(option, "line", options[i]->line);
    cJSON_AddBoolToObject(option, "literal", options[i]->literal);
  }
}

static void add_boss(cJSON *view, const stage_t *stage, const room_t *room) {
  if (boss_fight_is_on(stage, room)) {
    cJSON *boss = cJSON_AddObjectToObject(view, "boss");
    cJSON_AddStringToObject(boss, "name", BOSS_NAMES[stage->things[boss_index(stage)].variant]);
    cJSON_AddItemToObject(boss, "hits",
                          cJSON_CreateIntArray((int[]){boss_hits_left(stage, room), BOSS_HITS}, 2));
  }
}

static void add_play(cJSON *view, const game_t *game) {
  const command_t *line = current_line(game);
  const char *prompt = current_prompt(game);
  if (line) {
    add_dialog(view, game, line);
  }
  if (prompt) {
    cJSON_AddStringToObject(view, "prompt", prompt);
  }
  if (cutscenes_lock_controls(game->visit.stage, game->visit.now)) {
    add_scene(view, game->visit.stage, game->visit.now);
  }
  add_boss(view, game->visit.stage, game->visit.now);
  cJSON_AddItemToObject(view, "notices", notices_describe(&game->notices));
  if (game->settings.values[SETTING_CAPTIONS]) {
    cJSON_AddItemToObject(view, "captions", captions_describe(&game->visit.captions));
  }
}

static void add_map(cJSON *view, const game_t *game) {
  const progress_t *progress = &game->progress;
  const stage_t *stage = game->visit.stage;
  cJSON *map =
      map_describe(&game->world_graph, progress, rect_centre(game->visit.now->player.body.box));
  cJSON_AddItemToObject(view, "map", map);
  cJSON_AddStringToObject(map, "room", stage->id);
  cJSON *benches = cJSON_AddArrayToObject(map, "benches");
  for (const world_room_t *room = game->world.rooms;
       room < game->world.rooms + game->world.room_count; room++) {
    if (names_have(progress->benches, room->id)) {
      cJSON *bench = json_append_object(benches);
      cJSON_AddStringToObject(bench, "room", room->id);
      cJSON_AddBoolToObject(bench, "open", game_can_travel(game, room->id));
    }
  }
}

static const command_t *current_ending(const game_t *game) {
  return game->screen == SCREEN_END ? cutscenes_command(game->visit.stage, game->visit.now) : NULL;
}

cJSON *view_of_game(const game_t *game) {
  cJSON *view = cJSON_CreateObject();
  cJSON_AddStringToObject(view, "screen", SCREEN_NAMES[game->screen]);
  cJSON_AddBoolToObject(view, "canContinue", game->save != NULL);
  cJSON_AddStringToObject(view, "music", current_music(game));
  cJSON_AddItemToObject(view, "settings", settings_describe(&game->settings));
  if (game_is_in_room(game)) {
    add_room(view, game);
  }
  shared_describe(view, game);
  const command_t *ending = current_ending(game);
  if (ending && ending->kind == COMMAND_END) {
    cJSON_AddStringToObject(view, "ending", ending->name);
  }
  if (game->screen == SCREEN_MAP || game->screen == SCREEN_JOURNAL || ending) {
    cJSON_AddItemToObject(view, "collections", journal_collections(game));
  }
  speedrun_describe(view, game);
  switch (game->screen) {
  case SCREEN_PLAY: add_play(view, game); break;
  case SCREEN_MAP: add_map(view, game); break;
  case SCREEN_JOURNAL: cJSON_AddItemToObject(view, "journal", journal_describe(game)); break;
  case SCREEN_SAVES: cJSON_AddItemToObject(view, "saves", saves_describe(game)); break;
  case SCREEN_ERROR:
    cJSON_AddItemToObject(view, "problems", problems_json(&game->problems, ALL_PROBLEMS));
    break;
  default: break;
  }
  return view;
}
