// What the page shows of hints, rewinding, the timer, trials and replays: web/speedrun/view.ts.

#include "game/assisted.h"
#include "game/speedrun.h"

#include <stdio.h>

enum { MOST_PROBLEMS_SHOWN = 3 };

enum { TICKS_A_SLIDER_STEP = 6 };

static const char *const VERDICT_NAMES[] = {"verified", "other-rules", "other-stage", "diverged"};

static bool is_rewinding(const game_t *game) {
  return game->screen == SCREEN_PLAY && game->rewinding && game->visit.flow != FLOW_FORWARD;
}

static bool is_waiting(const game_t *game) {
  return game->speedrun.trial.course && !game->visit.now->tick;
}

hash_t speedrun_fingerprint(const game_t *game, hash_t hash) {
  const hint_t *hint = &game->visit.hint;
  hash = HASH(hash, game->speedrun.serial, hint->asked + hint->step,
              is_rewinding(game) ? (int)game->visit.flow : 0, is_waiting(game));
  if (game->screen == SCREEN_REPLAY) {
    hash = HASH(hash, game->speedrun.theatre.playing,
                theatre_ghost(game)->now->tick / TICKS_A_SLIDER_STEP);
  }
  return hash;
}

static void add_hint(cJSON *view, const hint_t *hint) {
  cJSON *json = cJSON_AddObjectToObject(view, "hint");
  cJSON_AddNumberToObject(json, "step", hint->step);
  cJSON_AddNumberToObject(json, "steps", hint->step_count);
  cJSON_AddBoolToObject(json, "detour", hint->detour);
  cJSON_AddItemToObject(json, "lacks", json_of_choices(hint->lacks, ABILITY_NAMES));
}

static void add_trial(cJSON *view, const game_t *game) {
  cJSON *json = cJSON_AddObjectToObject(view, "trial");
  cJSON_AddNumberToObject(json, "best",
                          records_best(&game->speedrun.records, game->speedrun.trial.name));
  cJSON_AddBoolToObject(json, "waiting", is_waiting(game));
  cJSON_AddBoolToObject(json, "unverified", game->visit.ghost.track != NULL);
}

// The key of the text for one end of a course, which names no room that has not been seen.
static void add_end(cJSON *course, const char *key, const game_t *game, const thing_t *thing) {
  char text[2 * NAME_SIZE] = "trials.start";
  if (thing->to_room && names_have(aside_progress(game)->visited, thing->to_room)) {
    snprintf(text, sizeof text, "room.%s", thing->to_room);
  } else if (thing->kind == KIND_PICKUP) {
    snprintf(text, sizeof text, "ability.%s", ABILITY_NAMES[thing->variant]);
  } else if (thing->kind == KIND_EXIT || thing->kind == KIND_ERRATUM) {
    snprintf(text, sizeof text, "trials.%s", KIND_NAMES[thing->kind]);
  }
  cJSON_AddStringToObject(course, key, text);
}

static void add_courses(cJSON *list, const game_t *game) {
  const world_graph_t *world_graph = &game->world_graph;
  char name[COURSE_NAME_SIZE];
  for (int i = 0; i < world_graph->graph.edge_count; i++) {
    if (!trial_offers(game, i, name)) {
      continue;
    }
    int room = world_graph_room_of(world_graph, i);
    const stage_t *stage = world_graph->rooms[room].stage;
    const script_t *script = world_graph_script(world_graph, i);
    cJSON *course = json_append_object(list);
    cJSON_AddStringToObject(course, "name", name);
    cJSON_AddStringToObject(course, "room", stage->id);
    cJSON_AddStringToObject(course, "zone", game->world.rooms[room].zone->id);
    cJSON_AddNumberToObject(course, "number", room + 1);
    add_end(course, "from", game,
            &stage->things[stage_find_entrance(stage, script->conditions.from)]);
    add_end(course, "to", game, &stage->things[stage_find_thing(stage, script->to)]);
    cJSON_AddNumberToObject(course, "best", records_best(&game->speedrun.records, name));
    cJSON_AddBoolToObject(course, "assisted", assisted_best(&game->speedrun.records, name));
  }
}

static void add_trials(cJSON *view, const game_t *game) {
  const speedrun_t *speedrun = &game->speedrun;
  cJSON *json = cJSON_AddObjectToObject(view, "trials");
  add_courses(cJSON_AddArrayToObject(json, "courses"), game);
  cJSON_AddBoolToObject(json, "hasThisRoom", aside_visit(game)->replay.ticks > 0);
  cJSON_AddBoolToObject(json, "hasLastRun", speedrun->last_run.ticks > 0);
  cJSON_AddNumberToObject(json, "mostBytes", SOURCE_MAX_BYTES);
  cJSON_AddItemToObject(json, "problems",
                        problems_json(&speedrun->theatre.problems, MOST_PROBLEMS_SHOWN));
  if (speedrun->trial.result) {
    cJSON *result = cJSON_AddObjectToObject(json, "result");
    cJSON_AddStringToObject(result, "name", speedrun->trial.name);
    cJSON_AddNumberToObject(result, "ticks", speedrun->trial.result);
    // A better time may have been read, or set in another tab, since the run.
    int best = records_best(&speedrun->records, speedrun->trial.name);
    cJSON_AddNumberToObject(result, "best",
                            best < speedrun->trial.result ? best : speedrun->trial.best_before);
    cJSON_AddItemToObject(result, "assists",
                          json_of_choices(speedrun->trial.assists, ASSIST_NAMES));
  }
}

static void add_replay(cJSON *view, const game_t *game) {
  const theatre_t *theatre = &game->speedrun.theatre;
  cJSON *json = cJSON_AddObjectToObject(view, "replay");
  cJSON_AddStringToObject(json, "verdict", VERDICT_NAMES[theatre->verdict]);
  cJSON_AddBoolToObject(json, "playing", theatre->playing);
  cJSON_AddNumberToObject(json, "tick", theatre_ghost(game)->now->tick);
  cJSON_AddNumberToObject(json, "ticks", theatre_ghost(game)->length);
}

void speedrun_describe(cJSON *view, const game_t *game) {
  if (game->screen == SCREEN_PLAY && game->visit.hint.asked) {
    add_hint(view, &game->visit.hint);
  }
  if (is_rewinding(game)) {
    cJSON_AddStringToObject(view, "rewind", game->visit.flow == FLOW_STILL ? "spent" : "running");
  }
  if (game->speedrun.trial.course) {
    add_trial(view, game);
  } else if (game_clock(game) != NONE || game->screen == SCREEN_TRIALS) {
    cJSON_AddItemToObject(view, "splits", splits_describe(&aside_progress(game)->splits));
  }
  if (game->screen == SCREEN_TRIALS) {
    add_trials(view, game);
  } else if (game->screen == SCREEN_REPLAY) {
    add_replay(view, game);
  }
}
