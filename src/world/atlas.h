// The whole campaign at once: every room's stage and solution, and the graph that they make.
// Each run of a solution is one crossing, so what a way needs is stated once, where it is proved.
#pragma once

#include "replay/solution.h"
#include "world/walk.h"
#include "world/world.h"

enum { FIRST_FLAG_TOKEN = 8, ATLAS_MAX_FLAGS = TOKEN_COUNT - FIRST_FLAG_TOKEN };

typedef struct {
  stage_t *stage;
  solution_t solution;
  nodes_t nodes; // its entrances, in the order of its things
  int first_crossing;
} atlas_room_t;

typedef struct {
  arena_t arena;
  const world_t *world;
  atlas_room_t *rooms; // in the world's order
  int loaded;          // how many of them have been read
  int *room_of_node;
  graph_t graph;
  int start, goal; // nodes. The goal is beyond an ending, or an exit that leads nowhere.
  names_t flags;   // those that some crossing needs, which are the tokens after the abilities
} atlas_t;

void atlas_start(atlas_t *atlas, const world_t *world);

// Reads one more room, and builds the graph after the last. False on a problem.
bool atlas_load_next(atlas_t *atlas, const char *assets, problems_t *problems);
bool atlas_load_rest(atlas_t *atlas, const char *assets, problems_t *problems);
void atlas_free(atlas_t *atlas);

tokens_t atlas_tokens(const atlas_t *atlas, int abilities, names_t flags);

static inline int atlas_room_of(const atlas_t *atlas, int crossing) {
  return atlas->room_of_node[atlas->graph.crossings[crossing].from];
}

static inline const script_t *atlas_script(const atlas_t *atlas, int crossing) {
  const atlas_room_t *room = &atlas->rooms[atlas_room_of(atlas, crossing)];
  return &room->solution.scripts[crossing - room->first_crossing];
}

// Whether the run leaves that thing on: it takes it, or ends at it.
bool atlas_run_takes(const script_t *script, const thing_t *thing);

// The flags of the errata and lamps that it takes.
uint64_t atlas_run_finds(const script_t *script, const stage_t *stage);

// Goes on to take every pickup, erratum and lamp, and everything else that sets a flag, which can
// be had without ending the game.
void atlas_collect_everything(const atlas_t *atlas, walk_t *walk);
