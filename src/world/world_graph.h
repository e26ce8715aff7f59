// The whole campaign at once: every room's stage and solution, and the graph that they make.
// Each run of a solution is one edge, so what a way needs is stated once, where it is proved.
#pragma once

#include "replay/solution.h"
#include "world/walk.h"
#include "world/world.h"

CAUSE(leaves_world, (const char *, id), (const char *, to))

enum { FIRST_FLAG_TOKEN = 8, WORLD_GRAPH_MAX_FLAGS = TOKEN_COUNT - FIRST_FLAG_TOKEN };

typedef struct {
  stage_t *stage;
  solution_t solution;
  nodes_t nodes; // its entrances, in the order of its things
  int first_edge;
} world_graph_room_t;

typedef struct {
  arena_t arena;
  const world_t *world;
  world_graph_room_t *rooms; // in the world's order
  int loaded;                // how many of them have been read
  int *room_of_node;
  graph_t graph;
  int start, goal; // nodes. The goal is beyond an ending, or an exit that leads nowhere.
  names_t flags;   // those that some edge needs, which are the tokens after the abilities
} world_graph_t;

void world_graph_start(world_graph_t *world_graph, const world_t *world);

// Reads one more room, and builds the graph after the last. False on a problem.
bool world_graph_load_next(world_graph_t *world_graph, const char *assets, problems_t *problems);
bool world_graph_load_rest(world_graph_t *world_graph, const char *assets, problems_t *problems);
void world_graph_free(world_graph_t *world_graph);

tokens_t world_graph_tokens(const world_graph_t *world_graph, int abilities, names_t flags);

static inline int world_graph_room_of(const world_graph_t *world_graph, int edge) {
  return world_graph->room_of_node[world_graph->graph.edges[edge].from];
}

static inline const script_t *world_graph_script(const world_graph_t *world_graph, int edge) {
  const world_graph_room_t *room = &world_graph->rooms[world_graph_room_of(world_graph, edge)];
  return &room->solution.scripts[edge - room->first_edge];
}

// Whether the run leaves that thing on: it takes it, or ends at it.
bool world_graph_run_takes(const script_t *script, const thing_t *thing);

// The flags of the errata and lamps that it takes.
uint64_t world_graph_run_finds(const script_t *script, const stage_t *stage);

// Goes on to take every pickup, erratum and lamp, and everything else that sets a flag, which can
// be had without ending the game.
void world_graph_collect_everything(const world_graph_t *world_graph, walk_t *walk);
