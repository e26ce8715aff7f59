#include "session/assists/hint_choice.h"

#include "session/assists/guide.h"
#include "session/assists/hint_line.h"

#include <string.h>

// As the player would find the room now; failing that, as the run was proved.
static void add_script(room_session_t *room, const script_t *script) {
  hint_plan_t *plan = &room->hint.plan;
  errand_t *errand = &plan->errand;
  if (errand->run_count == JOIN_MAX_RUNS) {
    return;
  }
  known_run_t *run = &plan->rehearsed[errand->run_count];
  room_start_t proved = conditions_resolve(&script->conditions, room->stage);
  room_start_t found = {proved.entrance, room->now->abilities, room->now->flags};
  if (known_run_rehearse_from(run, room->stage, script, found) ||
      known_run_rehearse_from(run, room->stage, script, proved)) {
    errand->runs[errand->run_count++] = run;
  }
}

// A way that only gets to the goal will do, unless the run is there to fetch something.
static void aim_at(room_session_t *room, const script_t *script, bool fetches) {
  errand_t *errand = &room->hint.plan.errand;
  errand->goal = stage_find_thing(room->stage, script->to);
  for (int i = 0; i < script->takes.count; i++) {
    int thing = stage_find_thing(room->stage, script->takes.names[i]);
    if (thing != NONE && (fetches || room->stage->things[thing].kind == KIND_PICKUP)) {
      errand->wants[thing] = true;
    }
  }
  add_script(room, script);
}

// The line is for a run that uses all that the puzzle is about: one from the far side may not.
static void choose_line(hint_plan_t *plan, const world_graph_room_t *place, const char *goal) {
  const script_t *puzzle = hint_line_puzzle(place, goal);
  if (puzzle && plan->errand.run_count && !(puzzle->about & ~plan->errand.runs[0]->mechanics)) {
    plan->about = puzzle->about;
  }
}

static bool is_open(const session_t *session, int edge, tokens_t held) {
  return tokens_cover(held, session->campaign->graph.graph.edges[edge].needs);
}

// Another run of the room to the same place, which the player can take, and that gives nothing
// away.
static bool is_alike(const session_t *session, int edge, int other, tokens_t held) {
  const world_graph_t *graph = &session->campaign->graph;
  const script_t *script = world_graph_script(graph, other);
  return other != edge && strcmp(script->to, world_graph_script(graph, edge)->to) == 0 &&
         is_open(session, other, held) && !world_graph_run_finds(script, session->room.stage);
}

// A room that has been solved may have an easier run between the same two places.
static int once_solved(const session_t *session, int edge, tokens_t held) {
  const graph_t *graph = &session->campaign->graph.graph;
  const graph_edge_t *advised = &graph->edges[edge];
  EACH_LINK (link, graph->out, advised->from) {
    const graph_edge_t *other = &graph->edges[*link];
    if (is_alike(session, edge, *link, held) && (other->needs & ~advised->needs & ~EVERY_ABILITY) &&
        tokens_cover(held | other->gives, advised->gives)) {
      return *link;
    }
  }
  return edge;
}

// The world's graph has no use for a room that holds only an erratum or a secret, but a player who
// asks in one wants its puzzle.
static bool has_side_puzzle(const session_t *session, const world_graph_room_t *place, int node,
                            tokens_t held) {
  const graph_edge_t *edge = &session->campaign->graph.graph.edges[place->first_edge];
  const script_t *script = place->solution.scripts;
  bool is_left = false;
  for (int i = 0; i < script->takes.count; i++) {
    int thing = stage_find_thing(session->room.stage, script->takes.names[i]);
    is_left = is_left || (thing != NONE && !session->room.now->things[thing].on);
  }
  bool returns = script->conditions.from && strcmp(script->conditions.from, script->to) == 0;
  return is_left && script->about && edge->from == node &&
         is_open(session, place->first_edge, held) &&
         (returns || world_graph_run_finds(script, place->stage));
}

// Nor does the graph mind going round a puzzle, if another way is shorter.
static bool has_puzzle_ahead(const session_t *session, const world_graph_room_t *place, int node,
                             tokens_t held) {
  const world_graph_t *graph = &session->campaign->graph;
  const graph_edge_t *edge = &graph->graph.edges[place->first_edge];
  return place->solution.scripts->about && edge->from == node &&
         is_open(session, place->first_edge, held) &&
         guide_leads_somewhere_new(graph, &session->progress, edge);
}

static advice_t advise(const session_t *session, const world_graph_room_t *place, tokens_t held) {
  const world_graph_t *graph = &session->campaign->graph;
  const progress_t *progress = &session->progress;
  int entrance = stage_find_entrance(place->stage, progress->entrance);
  int node =
      place->nodes.first + (entrance == NONE ? stage_find_entrance(place->stage, NULL) : entrance);
  if (has_side_puzzle(session, place, node, held)) {
    return (advice_t){place->first_edge};
  }
  advice_t advice = guide_advise(graph, progress, node, held);
  if (has_puzzle_ahead(session, place, node, held)) {
    advice = (advice_t){place->first_edge, .lacks = advice.lacks};
  } else if (advice.edge != NONE) {
    int goal = stage_find_thing(place->stage, world_graph_script(graph, advice.edge)->to);
    if (place->stage->things[goal].kind == KIND_BENCH && session->room.now->things[goal].on) {
      advice = guide_advise(graph, progress, place->nodes.first + goal, held); // on from the bench
    }
  }
  advice.edge = advice.edge == NONE ? NONE : once_solved(session, advice.edge, held);
  return advice;
}

static void choose_in_world(session_t *session, const world_graph_room_t *place) {
  const world_graph_t *graph = &session->campaign->graph;
  room_session_t *room = &session->room;
  tokens_t held = world_graph_tokens(graph, room->now->abilities, session->progress.flags);
  advice_t advice = advise(session, place, held);
  room->hint.plan.lacks = advice.lacks;
  room->hint.plan.detour = advice.detour;
  if (advice.edge == NONE) {
    return;
  }
  const script_t *script = world_graph_script(graph, advice.edge);
  const char *beyond = place->stage->things[stage_find_thing(place->stage, script->to)].to_room;
  bool leads_back = beyond && names_have(session->progress.visited, beyond);
  aim_at(room, script,
         (leads_back && !advice.detour) ||
             has_side_puzzle(session, place, graph->graph.edges[advice.edge].from, held));
  choose_line(&room->hint.plan, place, script->to);
  for (int i = 0; i < place->solution.script_count; i++) {
    if (is_alike(session, advice.edge, place->first_edge + i, held)) {
      add_script(room, &place->solution.scripts[i]);
    }
  }
}

static void choose_in_trial(session_t *session, const world_graph_room_t *place) {
  const script_t *script = session->trial.course.script;
  aim_at(&session->room, script, course_fetches(&session->trial.course, session->room.stage));
  choose_line(&session->room.hint.plan, place, script->to);
}

static void choose_in_sample(session_t *session) {
  solution_t solution;
  asset_path_t path = asset_path(session->campaign->folder, "solutions/", session->progress.room);
  if (solution_load(&solution, path.text, &(problems_t){0})) {
    session->room.hint.plan.sample = solution;
    if (solution.script_count) {
      aim_at(&session->room, solution.scripts, false);
    }
  }
}

// The author may have been in this room more than once. The stay to follow is the latest that the
// player has all they need for, and from the same entrance if there is one.
static const authors_stay_t *stay_to_follow(const session_t *session) {
  const campaign_t *campaign = session->campaign;
  const room_session_t *room = &session->room;
  int entrance = stage_find_entrance(room->stage, room->replay.conditions.from);
  uint64_t flags = room->now->flags | stage_cutscene_flags(room->stage);
  const authors_stay_t *best = NULL;
  int best_fit = 0;
  for (const authors_stay_t *stay = campaign->stays; stay < campaign->stays + campaign->stay_count;
       stay++) {
    room_start_t start = stay->run.start;
    bool is_ready = !(start.abilities & ~room->now->abilities) && !(start.flags & ~flags);
    int fit = is_ready ? 1 + (start.entrance == entrance) : 0;
    if (stay->stage == room->stage->hash && (!best || (fit && fit >= best_fit))) {
      best = stay;
      best_fit = fit;
    }
  }
  return best;
}

static void choose_in_pack(session_t *session) {
  const authors_stay_t *stay = stay_to_follow(session);
  if (!stay || stay->run.goal == NONE) {
    return;
  }
  const campaign_t *campaign = session->campaign;
  errand_t *errand = &session->room.hint.plan.errand;
  errand->goal = stay->run.goal;
  errand->runs[errand->run_count++] = &stay->run;
  bool is_last = stay == &campaign->stays[campaign->stay_count - 1];
  for (int i = 0; i < stay->run.take_count; i++) {
    int thing = stay->run.takes[i];
    kind_t kind = session->room.stage->things[thing].kind;
    errand->wants[thing] = goal_is_dead_end(campaign->pack.goal) ||
                           (!is_last && kind != KIND_ERRATUM && kind != KIND_LAMP);
  }
}

void hint_choose(session_t *session) {
  campaign_t *campaign = session->campaign;
  errand_t *errand = &session->room.hint.plan.errand;
  errand->goal = NONE;
  int place = world_find_room(&campaign->world, session->progress.room);
  if (place != NONE && campaign_read_graph(campaign)) {
    (session->mode == MODE_TRIAL ? choose_in_trial
                                 : choose_in_world)(session, &campaign->graph.rooms[place]);
  } else if (campaign->folder) {
    choose_in_sample(session);
  } else {
    choose_in_pack(session);
  }
  if (errand->goal != NONE && errand_is_done(errand, session->room.stage, session->room.now)) {
    *errand = (errand_t){NONE}; // which leaves it to the solver to find some way out
  }
}
