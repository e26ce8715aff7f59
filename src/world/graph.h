// The world as a graph: its nodes are entrances, and its edges ways across rooms. It has no names.
//
// A token is an ability or a flag. Tokens are never lost, and having more never closes a way, so a
// search need keep only the sets of them that no other set at that node contains.
#pragma once

#include "base/fields.h"

typedef __uint128_t tokens_t __attribute__((aligned(8))); // all that malloc promises here

enum { TOKEN_COUNT = 128 };

static inline tokens_t token(int index) { return (tokens_t)1 << index; }
static inline bool tokens_cover(tokens_t held, tokens_t wanted) { return !(wanted & ~held); }
static inline int tokens_count(tokens_t tokens) {
  return __builtin_popcountll((uint64_t)tokens) + __builtin_popcountll((uint64_t)(tokens >> 64));
}

typedef struct {
  int from, to;
  tokens_t needs, gives;
} graph_edge_t;

// The edges at node n are edges[first[n]] up to edges[first[n + 1]].
typedef struct {
  const int *first, *edges;
} links_t;

typedef struct {
  int node_count, edge_count;
  const graph_edge_t *edges;
  links_t out, in;
} graph_t;

graph_t graph_build(arena_t *arena, int node_count, const graph_edge_t *edges, int count);

#define EACH_LINK(link, links, node)                                                               \
  for (const int *link = (links).edges + (links).first[node];                                      \
       (link) < (links).edges + (links).first[(node) + 1]; (link)++)

// Nodes that are numbered in a row, as one room's are.
typedef struct {
  int first, count;
} nodes_t;

// One way of being at a node.
typedef struct {
  tokens_t tokens; // forwards, those held; backwards, those that can be done without
  int node;
  int edge, previous; // how the search came here, and from which finding; NONE at first
  int sibling;        // the next at this node
  int queued;         // the next waiting to be followed
  bool beaten;
} finding_t;

typedef struct {
  tokens_t barred;   // an edge that gives one of these is not taken
  tokens_t unearned; // backwards: an edge that gives one of these needs it instead
} search_rules_t;

typedef struct {
  finding_t *findings;
  int count;
  int *best;    // for each node, its first finding that nothing beats, or NONE
  bool tangled; // it gave up: the alternatives multiply beyond reason
} search_t;

// Everywhere that a player at `start` with `held` can get to, with the most that they can hold.
search_t graph_explore(const graph_t *graph, int start, tokens_t held, tokens_t barred);

// For every node, the least sets of tokens with which a player there can get to `targets`.
search_t graph_needs(const graph_t *graph, nodes_t targets, search_rules_t rules);

void search_free(search_t *search);

#define EACH_FINDING(finding, search, node)                                                        \
  for (const finding_t *finding = search_finding(search, (search)->best[node]); finding;           \
       (finding) = search_finding(search, (finding)->sibling))

static inline const finding_t *search_finding(const search_t *search, int index) {
  return index == NONE ? NULL : &search->findings[index];
}

// Of what graph_needs found at `node`, the one that needs least, and only from `held`; or NULL.
const finding_t *search_way(const search_t *needs, int node, tokens_t held);
