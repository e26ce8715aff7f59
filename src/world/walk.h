// A walk through the graph, edge by edge: the order in which a player does things.
#pragma once

#include "world/graph.h"

typedef struct {
  int node;      // where it has got to
  tokens_t held; // and with what
  int *edges;
  int length;
} walk_t;

// Goes on by the fewest edges, with what is held now, to the end of one that is `wanted`.
// False, and nothing changes, if there is none.
bool walk_to_nearest(walk_t *walk, const graph_t *graph, const bool *wanted, tokens_t barred);

// Goes on to one of `targets`, fetching what it needs on the way, but no token that is `barred`.
bool walk_to(walk_t *walk, const graph_t *graph, nodes_t targets, tokens_t barred);

void walk_free(walk_t *walk);
