// Time trials: one course of one room, against the ghost of the player's best run.

#include "game/assisted.h"
#include "game/assists.h"
#include "game/speedrun.h"
#include "replay/controller.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const world_room_t *room_beyond(const game_t *game, const thing_t *thing) {
  int room = thing->to_room ? world_find_room(&game->world, thing->to_room) : NONE;
  return room == NONE ? NULL : &game->world.rooms[room];
}

// It starts at a door that the player knows, and gives away no hidden room.
static bool is_known_course(const game_t *game, const stage_t *stage, int from, int to) {
  names_t visited = aside_progress(game)->visited;
  const world_room_t *behind = room_beyond(game, &stage->things[from]);
  const world_room_t *ahead = room_beyond(game, &stage->things[to]);
  bool known_start =
      from == stage_find_entrance(stage, NULL) || (behind && names_have(visited, behind->id));
  return names_have(visited, stage->id) && known_start &&
         (!ahead || !ahead->hidden || names_have(visited, ahead->id));
}

static bool is_equipped_for(const game_t *game, const conditions_t *needs) {
  bool equipped = !(needs->abilities & ~aside_visit(game)->now->abilities);
  for (int i = 0; equipped && i < needs->flags.count; i++) {
    equipped = names_have(aside_progress(game)->flags, needs->flags.names[i]);
  }
  return equipped;
}

static bool is_course(const game_t *game, int edge, char name[COURSE_NAME_SIZE]) {
  const world_graph_t *world_graph = &game->world_graph;
  const stage_t *stage = world_graph->rooms[world_graph_room_of(world_graph, edge)].stage;
  const script_t *script = world_graph_script(world_graph, edge);
  int from = stage_find_entrance(stage, script->conditions.from);
  int to = stage_find_thing(stage, script->to);
  kind_t goal = stage->things[to].kind;
  bool has_goal = goal == KIND_EXIT ? from != to || script->takes.count
                                    : goal == KIND_PICKUP || goal == KIND_ERRATUM;
  snprintf(name, COURSE_NAME_SIZE, "%s/%s/%s", stage->id, stage->things[from].id, script->to);
  return has_goal && is_equipped_for(game, &script->conditions) &&
         is_known_course(game, stage, from, to);
}

// Of several runs between the same two places, the first is the course.
bool trial_offers(const game_t *game, int edge, char name[COURSE_NAME_SIZE]) {
  if (aside_draft(game).text || !is_course(game, edge, name)) {
    return false;
  }
  char other[COURSE_NAME_SIZE];
  for (int i = game->world_graph.rooms[world_graph_room_of(&game->world_graph, edge)].first_edge;
       i < edge; i++) {
    if (is_course(game, i, other) && strcmp(name, other) == 0) {
      return false;
    }
  }
  return true;
}

static void raise_rival(game_t *game) {
  const replay_t *rival = &game->speedrun.trial.rival;
  if (rival->ticks && !game->visit.hint.asked) {
    ghost_of_replay(&game->visit.ghost, game->visit.stage, rival);
    game->speedrun.serial++;
  }
}

static void room_of_course(const trial_t *trial, char room[NAME_SIZE]) {
  snprintf(room, NAME_SIZE, "%.*s", (int)strcspn(trial->name, "/"), trial->name);
}

void trial_enter_room(game_t *game) {
  trial_t *trial = &game->speedrun.trial;
  char room[NAME_SIZE];
  room_of_course(trial, room);
  stage_t *stage = speedrun_load_stage(game, room, &game->problems);
  game->screen = stage ? SCREEN_PLAY : SCREEN_ERROR;
  if (stage) {
    room_start_t start = conditions_resolve(&trial->course->conditions, stage);
    start.abilities = trial->abilities;
    start.flags |= stage_cutscene_flags(stage);
    start.assists = game_assists(game);
    trial->assists = 0;
    aside_begin_visit(game, stage, start);
    raise_rival(game);
  }
}

// The player has all that they have found, but for what the course itself picks up.
void game_start_trial(game_t *game, const char *course) {
  trial_t *trial = &game->speedrun.trial;
  const graph_t *graph = &game->world_graph.graph;
  char name[COURSE_NAME_SIZE];
  for (int i = 0; i < graph->edge_count && game->screen == SCREEN_TRIALS; i++) {
    if (trial_offers(game, i, name) && strcmp(name, course) == 0) {
      if (strcmp(name, trial->name) != 0) {
        replay_free(&trial->rival);
      }
      memcpy(trial->name, name, sizeof name);
      trial->course = world_graph_script(&game->world_graph, i);
      trial->abilities =
          aside_visit(game)->now->abilities & ~(int)(graph->edges[i].gives & EVERY_ABILITY);
      trial_enter_room(game);
    }
  }
}

void game_offer_rival(game_t *game, const char *replay) {
  trial_t *trial = &game->speedrun.trial;
  replay_t offered;
  if (!trial->course ||
      !replay_parse(&offered, source_of_text("ghost", replay), &(problems_t){0})) {
    return;
  }
  if (strcmp(offered.stage_id, game->visit.stage->id) == 0 &&
      (!trial->rival.ticks || offered.ticks < trial->rival.ticks)) {
    replay_free(&trial->rival);
    trial->rival = offered;
    records_offer(&game->speedrun.records, trial->name, offered.ticks);
    raise_rival(game);
  } else {
    replay_free(&offered);
  }
}

// A course that ends where it began is about what it fetches.
static bool has_finished(const script_t *course, const stage_t *stage, const room_t *room) {
  int goal = stage_find_thing(stage, course->to);
  bool finished = controller_has_reached(room, goal);
  if (goal == stage_find_entrance(stage, course->conditions.from)) {
    for (int i = 0; i < course->takes.count; i++) {
      finished = finished && room->things[stage_find_thing(stage, course->takes.names[i])].on;
    }
  }
  return finished;
}

static void finish(game_t *game) {
  speedrun_t *speedrun = &game->speedrun;
  trial_t *trial = &speedrun->trial;
  trial->course = NULL;
  trial->result = game->visit.now->tick;
  trial->best_before = records_best(&speedrun->records, trial->name);
  replay_copy(&speedrun->last_run, &game->visit.replay);
  if (assisted_offer(&speedrun->records, trial->name, trial->result, trial->assists)) {
    replay_copy(&trial->rival, &game->visit.replay);
    trial->rival_needs_keeping = true;
  }
  game->screen = SCREEN_TRIALS;
}

// The room waits for the player's first move, and leaving by the wrong way starts it again.
void trial_tick(game_t *game, input_t input) {
  visit_t *visit = &game->visit;
  if (!game_rewind(game)) {
    visit->flow = FLOW_STILL;
    if (visit->now->tick || input.move || input.buttons) {
      input.buttons |= visit->now->cutscenes.count ? INPUT_SKIP : 0;
      game_step_room(game, input);
    }
    game_follow_assists(game, input);
  }
  game->speedrun.trial.assists |= visit->now->tick || game->rewound ? assisted_now(game) : 0;
  if (visit->ghost.now && !visit->hint.asked) {
    ghost_seek(&visit->ghost, visit->stage, visit->now->tick);
  }
  if (has_finished(game->speedrun.trial.course, visit->stage, visit->now)) {
    finish(game);
  } else if (visit->now->exit != NONE) {
    trial_enter_room(game);
  }
}
