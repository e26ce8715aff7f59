#include "world/world_graph.h"

#include <string.h>

CAUSE(too_many_world_flags, (int, limit))

void world_graph_start(world_graph_t *world_graph, const world_t *world) {
  *world_graph = (world_graph_t){.world = world};
  world_graph->rooms = ARENA_ARRAY(&world_graph->arena, world_graph_room_t, world->room_count);
  world_graph->flags.names = ARENA_ARRAY(&world_graph->arena, const char *, WORLD_GRAPH_MAX_FLAGS);
}

void world_graph_free(world_graph_t *world_graph) {
  for (int i = 0; i < world_graph->loaded; i++) {
    stage_free(world_graph->rooms[i].stage);
    solution_free(&world_graph->rooms[i].solution);
  }
  arena_free(&world_graph->arena);
  *world_graph = (world_graph_t){0};
}

static tokens_t token_of_flag(const world_graph_t *world_graph, const char *flag) {
  int index = flag ? names_find(world_graph->flags, flag) : NONE;
  return index == NONE ? 0 : token(FIRST_FLAG_TOKEN + index);
}

tokens_t world_graph_tokens(const world_graph_t *world_graph, int abilities, names_t flags) {
  tokens_t tokens = (tokens_t)abilities;
  for (int i = 0; i < flags.count; i++) {
    tokens |= token_of_flag(world_graph, flags.names[i]);
  }
  return tokens;
}

bool world_graph_run_takes(const script_t *script, const thing_t *thing) {
  return strcmp(script->to, thing->id) == 0 || names_have(script->takes, thing->id);
}

uint64_t world_graph_run_finds(const script_t *script, const stage_t *stage) {
  uint64_t flags = 0;
  EACH_PRIZE (i, stage) {
    const thing_t *prize = &stage->things[i];
    flags |= prize->flag != NONE && world_graph_run_takes(script, prize) ? 1ULL << prize->flag : 0;
  }
  return flags;
}

// A door's flag is one that it reads.
static bool sets_flag(const thing_t *thing) { return thing->flag_name && thing->kind != KIND_DOOR; }

static void note_flags(world_graph_t *world_graph, const world_graph_room_t *room,
                       problems_t *problems) {
  for (int run = 0; run < room->solution.script_count; run++) {
    names_t flags = room->solution.scripts[run].conditions.flags;
    for (int i = 0; i < flags.count; i++) {
      if (names_have(world_graph->flags, flags.names[i])) {
        continue;
      }
      if (world_graph->flags.count == WORLD_GRAPH_MAX_FLAGS) {
        problems_add(problems, room->stage->file, WHOLE_FILE,
                     cause_too_many_world_flags(WORLD_GRAPH_MAX_FLAGS));
        return;
      }
      world_graph->flags.names[world_graph->flags.count++] = flags.names[i];
    }
  }
}

static int node_beyond(const world_graph_t *world_graph, const thing_t *exit) {
  int room = exit->to_room ? world_find_room(world_graph->world, exit->to_room) : NONE;
  int entrance =
      room == NONE ? NONE : stage_find_entrance(world_graph->rooms[room].stage, exit->to_entrance);
  if (entrance != NONE) {
    return world_graph->rooms[room].nodes.first + entrance;
  }
  return exit->to_room ? NONE : world_graph->goal;
}

// A run that ends at a prize goes back to where it began, by restarting the room.
static graph_edge_t edge_of(const world_graph_t *world_graph, const world_graph_room_t *room,
                            const script_t *script, problems_t *problems) {
  const stage_t *stage = room->stage;
  if (!script_fits(script, stage, problems)) {
    return (graph_edge_t){0};
  }
  int entrance = stage_find_entrance(stage, script->conditions.from);
  int end = stage_find_thing(stage, script->to);
  graph_edge_t edge = {
      room->nodes.first + entrance, room->nodes.first + entrance,
      world_graph_tokens(world_graph, script->conditions.abilities, script->conditions.flags)};
  if (stage->things[end].kind == KIND_EXIT) {
    edge.to = node_beyond(world_graph, &stage->things[end]);
  } else if (stage_thing_ends_game(stage, end)) {
    edge.to = world_graph->goal;
  } else if (end < room->nodes.count) {
    edge.to = room->nodes.first + end;
  }
  if (edge.to == NONE) {
    problems_add(problems, stage->file, WHOLE_FILE,
                 cause_leaves_world(script->to, stage->things[end].text));
  }
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    if (thing->kind == KIND_PICKUP && world_graph_run_takes(script, thing)) {
      edge.gives |= token(thing->variant);
    } else if (sets_flag(thing) && world_graph_run_takes(script, thing)) {
      edge.gives |= token_of_flag(world_graph, thing->flag_name);
    }
  }
  return edge;
}

static void build_graph(world_graph_t *world_graph, problems_t *problems) {
  int earlier_problems = problems->count;
  int node_count = 0;
  int edge_count = 0;
  for (world_graph_room_t *room = world_graph->rooms;
       room < world_graph->rooms + world_graph->loaded; room++) {
    room->nodes = (nodes_t){node_count, room->stage->groups[GROUP_ENTRANCES].count};
    room->first_edge = edge_count;
    node_count += room->nodes.count;
    edge_count += room->solution.script_count;
    note_flags(world_graph, room, problems);
  }
  world_graph->goal = node_count++;
  world_graph->start =
      world_graph->rooms[world_find_room(world_graph->world, world_graph->world->start)]
          .nodes.first;
  world_graph->room_of_node = ARENA_ARRAY(&world_graph->arena, int, node_count);
  world_graph->room_of_node[world_graph->goal] = NONE;
  graph_edge_t *edges = ARENA_ARRAY(&world_graph->arena, graph_edge_t, edge_count);
  for (int index = 0; index < world_graph->loaded; index++) {
    const world_graph_room_t *room = &world_graph->rooms[index];
    for (int i = 0; i < room->nodes.count; i++) {
      world_graph->room_of_node[room->nodes.first + i] = index;
    }
    for (int i = 0; i < room->solution.script_count; i++) {
      edges[room->first_edge + i] =
          edge_of(world_graph, room, &room->solution.scripts[i], problems);
    }
  }
  if (problems->count == earlier_problems) {
    world_graph->graph = graph_build(&world_graph->arena, node_count, edges, edge_count);
  }
}

bool world_graph_load_next(world_graph_t *world_graph, const char *assets, problems_t *problems) {
  int earlier_problems = problems->count;
  const char *id = world_graph->world->rooms[world_graph->loaded].id;
  world_graph_room_t *room = &world_graph->rooms[world_graph->loaded];
  room->stage = stage_load(asset_path(assets, "stages/", id).text, problems);
  if (!room->stage ||
      !solution_load(&room->solution, asset_path(assets, "solutions/", id).text, problems)) {
    stage_free(room->stage);
    return false;
  }
  if (++world_graph->loaded == world_graph->world->room_count) {
    build_graph(world_graph, problems);
  }
  return problems->count == earlier_problems;
}

bool world_graph_load_rest(world_graph_t *world_graph, const char *assets, problems_t *problems) {
  bool valid = true;
  while (valid && world_graph->loaded < world_graph->world->room_count) {
    valid = world_graph_load_next(world_graph, assets, problems);
  }
  return world_graph->graph.node_count > 0;
}

// Marks what the edge takes in `taken`, if it is to be `kept`. True if any of that was new.
static bool takes_more(const world_graph_t *world_graph, int edge, bool *const *taken, bool kept) {
  int room = world_graph_room_of(world_graph, edge);
  const stage_t *stage = world_graph->rooms[room].stage;
  bool more = false;
  for (int i = 0; i < stage->thing_count; i++) {
    const thing_t *thing = &stage->things[i];
    bool prize = stage_thing_is_sought(thing) || sets_flag(thing);
    if (prize && !taken[room][i] &&
        world_graph_run_takes(world_graph_script(world_graph, edge), thing)) {
      taken[room][i] = kept;
      more = true;
    }
  }
  return more;
}

void world_graph_collect_everything(const world_graph_t *world_graph, walk_t *walk) {
  const graph_t *graph = &world_graph->graph;
  arena_t scratch = {0};
  bool **taken = ARENA_ARRAY(&scratch, bool *, world_graph->loaded);
  for (int room = 0; room < world_graph->loaded; room++) {
    taken[room] = ARENA_ARRAY(&scratch, bool, world_graph->rooms[room].stage->thing_count);
  }
  bool *wanted = ARENA_ARRAY(&scratch, bool, graph->edge_count);
  for (int i = 0; i < graph->edge_count; i++) {
    wanted[i] = graph->edges[i].to != world_graph->goal && takes_more(world_graph, i, taken, false);
  }
  for (int done = walk->length; walk_to_nearest(walk, graph, wanted, 0);) {
    for (; done < walk->length; done++) {
      const world_graph_room_t *room =
          &world_graph->rooms[world_graph_room_of(world_graph, walk->edges[done])];
      takes_more(world_graph, walk->edges[done], taken, true);
      for (int i = room->first_edge; i < room->first_edge + room->solution.script_count; i++) {
        wanted[i] = wanted[i] && takes_more(world_graph, i, taken, false);
      }
    }
  }
  arena_free(&scratch);
}
