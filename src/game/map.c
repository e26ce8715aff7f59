#include "game/map.h"

#include <stdio.h>

typedef struct {
  arena_t arena;
  const world_graph_t *world_graph;
  const progress_t *progress;
  tokens_t held;
  bool *visited; // for each room
  bool *known;   // for each node: the player can get there, through rooms that they have seen
} survey_t;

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

static void survey_start(survey_t *survey, const world_graph_t *world_graph,
                         const progress_t *progress) {
  *survey = (survey_t){{0},
                       world_graph,
                       progress,
                       world_graph_tokens(world_graph, progress->abilities, progress->flags)};
  survey->visited = ARENA_ARRAY(&survey->arena, bool, world_graph->loaded);
  survey->known = ARENA_ARRAY(&survey->arena, bool, world_graph->graph.node_count);
  for (int i = 0; i < progress->visited.count; i++) {
    int room = world_find_room(world_graph->world, progress->visited.names[i]);
    if (room != NONE) {
      survey->visited[room] = true;
    }
  }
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

// What the easiest run to a thing still needs. With no run from a known entrance, it opens from
// somewhere else, which counts as a flag.
static tokens_t lack_for(const survey_t *survey, const world_graph_room_t *room, int thing,
                         tokens_t held) {
  tokens_t least = ~(tokens_t)EVERY_ABILITY;
  for (int i = 0; i < room->solution.script_count; i++) {
    const graph_edge_t *edge = &survey->world_graph->graph.edges[room->first_edge + i];
    tokens_t lack = edge->needs & ~held;
    if (survey->known[edge->from] && edge->from != room->nodes.first + thing &&
        world_graph_run_takes(&room->solution.scripts[i], &room->stage->things[thing]) &&
        tokens_count(lack) < tokens_count(least)) {
      least = lack;
    }
  }
  return least;
}

static int room_beyond(const survey_t *survey, const thing_t *exit) {
  return exit->to_room ? world_find_room(survey->world_graph->world, exit->to_room) : NONE;
}

static bool is_had(const survey_t *survey, const thing_t *thing) {
  int beyond = room_beyond(survey, thing);
  switch (thing->kind) {
  case KIND_EXIT: return beyond != NONE && survey->visited[beyond];
  case KIND_PICKUP: return survey->progress->abilities >> thing->variant & 1;
  default: return thing->flag_name && names_have(survey->progress->flags, thing->flag_name);
  }
}

// Lamps, and the way to a hidden room, are for the player to find.
static bool is_marked(const survey_t *survey, const thing_t *thing) {
  int beyond = room_beyond(survey, thing);
  switch (thing->kind) {
  case KIND_EXIT:
    return beyond == NONE || survey->visited[beyond] ||
           !survey->world_graph->world->rooms[beyond].hidden;
  case KIND_BENCH:
  case KIND_ERRATUM: return true;
  case KIND_PICKUP: return !is_had(survey, thing);
  case KIND_LAMP: return is_had(survey, thing);
  default: return false;
  }
}

static bool is_newly_open(const survey_t *survey, const world_graph_room_t *room, int thing) {
  const thing_t *marked = &room->stage->things[thing];
  return marked->kind != KIND_BENCH && is_marked(survey, marked) && !is_had(survey, marked) &&
         !lack_for(survey, room, thing, survey->held) &&
         lack_for(survey, room, thing, survey->held & ~(tokens_t)survey->progress->newest);
}

int map_count_opened(const world_graph_t *world_graph, const progress_t *progress) {
  survey_t survey;
  survey_start(&survey, world_graph, progress);
  int count = 0;
  for (int room = 0; room < world_graph->loaded; room++) {
    for (int i = 0; survey.visited[room] && i < world_graph->rooms[room].stage->thing_count; i++) {
      count += is_newly_open(&survey, &world_graph->rooms[room], i);
    }
  }
  arena_free(&survey.arena);
  return count;
}

static void add_mark(cJSON *marks, const survey_t *survey, const world_graph_room_t *room,
                     int index) {
  const thing_t *thing = &room->stage->things[index];
  bool had = thing->kind == KIND_BENCH ? names_have(survey->progress->benches, room->stage->id)
                                       : is_had(survey, thing);
  bool settled = thing->kind == KIND_EXIT ? survey->known[room->nodes.first + index] : had;
  tokens_t lack = settled ? 0 : lack_for(survey, room, index, survey->held);
  cJSON *mark = json_append_object(marks);
  cJSON_AddStringToObject(mark, "kind", KIND_NAMES[thing->kind]);
  cJSON_AddStringToObject(mark, "id", thing->id);
  cJSON_AddItemToObject(mark, "at", json_of_cells(rect_centre(thing->box)));
  cJSON_AddBoolToObject(mark, "had", had);
  cJSON_AddItemToObject(mark, "needs", json_of_choices((int)(lack & EVERY_ABILITY), ABILITY_NAMES));
  cJSON_AddBoolToObject(mark, "shut", lack > EVERY_ABILITY);
  cJSON_AddBoolToObject(mark, "fresh", is_newly_open(survey, room, index));
  if (thing->kind == KIND_EXIT) {
    cJSON_AddStringToObject(mark, "facing", DIR_NAMES[thing->facing]);
    cJSON_AddStringToObject(mark, "to", had ? thing->text : "");
  }
}

// The open cells, as the path data of an SVG.
static const char *outline_of(arena_t *arena, const stage_t *stage) {
  size_t size =
      sizeof "M256 256h256v1h-256z" * (size_t)(stage->rows * (stage->columns + 1) / 2 + 1);
  char *path = arena_take(arena, size);
  size_t used = 0;
  for (int row = 0; row < stage->rows; row++) {
    for (int column = 0, run = 0; column <= stage->columns; column++) {
      if (!(stage_traits(stage, (vec_t){column, row}) & STOPS_SHOTS)) {
        run++;
      } else if (run) {
        used += (size_t)snprintf(path + used, size - used, "M%d %dh%dv1h-%dz", column - run, row,
                                 run, run);
        run = 0;
      }
    }
  }
  return path;
}

static void add_room(cJSON *rooms, survey_t *survey, int index) {
  const world_graph_room_t *room = &survey->world_graph->rooms[index];
  const world_room_t *listed = &survey->world_graph->world->rooms[index];
  const stage_t *stage = room->stage;
  cJSON *json = json_append_object(rooms);
  cJSON_AddStringToObject(json, "id", listed->id);
  cJSON_AddNumberToObject(json, "number", index + 1);
  cJSON_AddStringToObject(json, "zone", listed->zone->id);
  cJSON_AddStringToObject(json, "ink", listed->zone->ink);
  cJSON_AddItemToObject(json, "place", json_of_cells(listed->place));
  cJSON_AddItemToObject(json, "size", json_of_cells((vec_t){stage->bounds.w, stage->bounds.h}));
  cJSON_AddStringToObject(json, "outline", outline_of(&survey->arena, stage));
  cJSON *marks = cJSON_AddArrayToObject(json, "marks");
  for (int i = 0; i < stage->thing_count; i++) {
    if (is_marked(survey, &stage->things[i])) {
      add_mark(marks, survey, room, i);
    }
  }
}

cJSON *map_describe(const world_graph_t *world_graph, const progress_t *progress, vec_t at) {
  survey_t survey;
  survey_start(&survey, world_graph, progress);
  cJSON *map = cJSON_CreateObject();
  cJSON_AddItemToObject(map, "at", json_of_cells(at));
  cJSON *rooms = cJSON_AddArrayToObject(map, "rooms");
  for (int room = 0; room < world_graph->loaded; room++) {
    if (survey.visited[room]) {
      add_room(rooms, &survey, room);
    }
  }
  arena_free(&survey.arena);
  return map;
}
