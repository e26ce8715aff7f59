#include "progress/survey.h"

#include "world/lack.h"

// The edges into rooms that the player has seen, giving nothing: the map shows what is open
// now.
static graph_t ways_seen(survey_t *survey) {
  const world_graph_t *world_graph = survey->world_graph;
  const graph_t *graph = &world_graph->graph;
  graph_edge_t *seen = ARENA_ARRAY(&survey->arena, graph_edge_t, graph->edge_count);
  int count = 0;
  for (const graph_edge_t *way = graph->edges; way < graph->edges + graph->edge_count; way++) {
    if (way->to != world_graph->goal && survey->visited[world_graph->room_of_node[way->to]]) {
      seen[count++] = (graph_edge_t){way->from, way->to, way->needs};
    }
  }
  return graph_build(&survey->arena, graph->node_count, seen, count);
}

static void know_all_from(survey_t *survey, const graph_t *graph, int start) {
  search_t reached = graph_explore(graph, start, survey->held, 0);
  for (int i = 0; i < reached.count; i++) {
    survey->known[reached.findings[i].node] = true;
  }
  search_free(&reached);
}

static bool gives_any(const stage_t *stage, int abilities) {
  bool gives = false;
  EACH_OF_KIND (i, stage, KIND_PICKUP) {
    gives |= abilities >> stage->things[i].variant & 1;
  }
  return gives;
}

// The rooms that are listed before the one with the newest ability were seen without it.
static void note_visits(survey_t *survey) {
  const progress_t *progress = survey->progress;
  bool is_earlier = false;
  for (int i = progress->visited.count - 1; i >= 0; i--) {
    int room = world_find_room(survey->world_graph->world, progress->visited.names[i]);
    if (room != NONE) {
      survey->visited[room] = true;
      survey->passed[room] = is_earlier;
      is_earlier |= gives_any(survey->world_graph->rooms[room].stage, progress->newest);
    }
  }
}

void survey_start(survey_t *survey, const world_graph_t *world_graph, const progress_t *progress) {
  *survey = (survey_t){{0},
                       world_graph,
                       progress,
                       world_graph_tokens(world_graph, progress->abilities, progress->flags)};
  survey->visited = ARENA_ARRAY(&survey->arena, bool, world_graph->loaded);
  survey->known = ARENA_ARRAY(&survey->arena, bool, world_graph->graph.node_count);
  survey->passed = ARENA_ARRAY(&survey->arena, bool, world_graph->loaded);
  note_visits(survey);
  int here = world_find_room(world_graph->world, progress->room);
  if (here != NONE) {
    survey->visited[here] = true; // whatever the save says
  }
  graph_t seen = ways_seen(survey);
  know_all_from(survey, &seen, world_graph->start);
  if (here != NONE) {
    int entrance = stage_find_entrance(world_graph->rooms[here].stage, progress->entrance);
    know_all_from(survey, &seen, world_graph->rooms[here].nodes.first + int_max(entrance, 0));
  }
}

tokens_t survey_lack(const survey_t *survey, const world_graph_room_t *room, int thing,
                     tokens_t held) {
  return lack_of(survey->world_graph, room, thing, survey->known, held);
}

static int room_beyond(const survey_t *survey, const thing_t *exit) {
  return exit->to_room ? world_find_room(survey->world_graph->world, exit->to_room) : NONE;
}

bool survey_is_had(const survey_t *survey, const thing_t *thing) {
  int beyond = room_beyond(survey, thing);
  switch (thing->kind) {
  case KIND_EXIT: return beyond != NONE && survey->visited[beyond];
  case KIND_PICKUP: return survey->progress->abilities >> thing->variant & 1;
  default: return thing->flag_name && names_have(survey->progress->flags, thing->flag_name);
  }
}

bool survey_is_marked(const survey_t *survey, const thing_t *thing) {
  int beyond = room_beyond(survey, thing);
  switch (thing->kind) {
  case KIND_EXIT:
    return beyond == NONE || survey->visited[beyond] ||
           !survey->world_graph->world->rooms[beyond].hidden;
  case KIND_BENCH:
  case KIND_ERRATUM: return true;
  case KIND_PICKUP: return !survey_is_had(survey, thing);
  case KIND_LAMP: return survey_is_had(survey, thing);
  default: return false;
  }
}

bool survey_is_newly_open(const survey_t *survey, const world_graph_room_t *room, int thing) {
  const thing_t *marked = &room->stage->things[thing];
  return survey->passed[room - survey->world_graph->rooms] && marked->kind != KIND_BENCH &&
         survey_is_marked(survey, marked) && !survey_is_had(survey, marked) &&
         !survey_lack(survey, room, thing, survey->held) &&
         survey_lack(survey, room, thing, survey->held & ~(tokens_t)survey->progress->newest);
}

int survey_count_opened(const world_graph_t *world_graph, const progress_t *progress) {
  survey_t survey;
  survey_start(&survey, world_graph, progress);
  int count = 0;
  for (int room = 0; room < world_graph->loaded; room++) {
    for (int i = 0; survey.visited[room] && i < world_graph->rooms[room].stage->thing_count; i++) {
      count += survey_is_newly_open(&survey, &world_graph->rooms[room], i);
    }
  }
  arena_free(&survey.arena);
  return count;
}
