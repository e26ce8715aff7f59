#include "world/graph.h"

#include <stdlib.h>

enum { MOST_FINDINGS = 1 << 22, MOST_AT_A_NODE = 2048 };

static links_t link_up(arena_t *arena, const graph_t *graph, bool inward) {
  int *first = ARENA_ARRAY(arena, int, graph->node_count + 2);
  int *edges = ARENA_ARRAY(arena, int, graph->edge_count);
  for (int i = 0; i < graph->edge_count; i++) {
    first[(inward ? graph->edges[i].to : graph->edges[i].from) + 2]++;
  }
  for (int node = 0; node < graph->node_count; node++) {
    first[node + 2] += first[node + 1];
  }
  for (int i = 0; i < graph->edge_count; i++) {
    edges[first[(inward ? graph->edges[i].to : graph->edges[i].from) + 1]++] = i;
  }
  return (links_t){first, edges};
}

graph_t graph_build(arena_t *arena, int node_count, const graph_edge_t *edges, int count) {
  graph_t graph = {node_count, count, edges};
  graph.out = link_up(arena, &graph, false);
  graph.in = link_up(arena, &graph, true);
  return graph;
}

// Findings wait in a queue for each size of set. The largest go first, and beat most of the rest
// before those are followed.
typedef struct {
  search_t search;
  int heads[TOKEN_COUNT + 1], tails[TOKEN_COUNT + 1];
  int largest;
} searcher_t;

static searcher_t searcher_start(const graph_t *graph) {
  searcher_t searcher = {.search.best = memory_take(sizeof(int) * (size_t)graph->node_count)};
  for (int node = 0; node < graph->node_count; node++) {
    searcher.search.best[node] = NONE;
  }
  for (int size = 0; size <= TOKEN_COUNT; size++) {
    searcher.heads[size] = NONE;
  }
  return searcher;
}

static void offer(searcher_t *searcher, int node, tokens_t tokens, int edge, int previous) {
  search_t *search = &searcher->search;
  int rivals = 0;
  for (int *link = &search->best[node]; *link != NONE;) {
    finding_t *rival = &search->findings[*link];
    if (tokens_cover(rival->tokens, tokens)) {
      return;
    }
    rival->beaten = tokens_cover(tokens, rival->tokens);
    if (rival->beaten) {
      *link = rival->sibling;
    } else {
      link = &rival->sibling;
      rivals++;
    }
  }
  search->tangled = search->tangled || rivals >= MOST_AT_A_NODE || search->count >= MOST_FINDINGS;
  search->findings = list_grown(search->findings, search->count, sizeof(finding_t));
  int index = search->count++;
  search->findings[index] =
      (finding_t){tokens, node, edge, previous, search->best[node], NONE, false};
  search->best[node] = index;

  int size = tokens_count(tokens);
  if (searcher->heads[size] == NONE) {
    searcher->heads[size] = index;
  } else {
    search->findings[searcher->tails[size]].queued = index;
  }
  searcher->tails[size] = index;
  searcher->largest = int_max(searcher->largest, size);
}

static int take_next(searcher_t *searcher) {
  while (searcher->largest >= 0 && !searcher->search.tangled) {
    int index = searcher->heads[searcher->largest];
    if (index == NONE) {
      searcher->largest--;
      continue;
    }
    searcher->heads[searcher->largest] = searcher->search.findings[index].queued;
    if (!searcher->search.findings[index].beaten) {
      return index;
    }
  }
  return NONE;
}

search_t graph_explore(const graph_t *graph, int start, tokens_t held, tokens_t barred) {
  searcher_t searcher = searcher_start(graph);
  offer(&searcher, start, held, NONE, NONE);
  for (int index = take_next(&searcher); index != NONE; index = take_next(&searcher)) {
    finding_t here = searcher.search.findings[index];
    EACH_LINK (link, graph->out, here.node) {
      const graph_edge_t *edge = &graph->edges[*link];
      if (tokens_cover(here.tokens, edge->needs) && !(edge->gives & barred)) {
        offer(&searcher, edge->to, here.tokens | edge->gives, *link, index);
      }
    }
  }
  return searcher.search;
}

search_t graph_needs(const graph_t *graph, nodes_t targets, search_rules_t rules) {
  searcher_t searcher = searcher_start(graph);
  for (int i = 0; i < targets.count; i++) {
    offer(&searcher, targets.first + i, ~(tokens_t)0, NONE, NONE);
  }
  for (int index = take_next(&searcher); index != NONE; index = take_next(&searcher)) {
    finding_t here = searcher.search.findings[index];
    EACH_LINK (link, graph->in, here.node) {
      const graph_edge_t *edge = &graph->edges[*link];
      tokens_t needs = edge->needs | (edge->gives & rules.unearned);
      if (!(edge->gives & rules.barred)) {
        offer(&searcher, edge->from, (here.tokens | edge->gives) & ~needs, *link, index);
      }
    }
  }
  return searcher.search;
}

void search_free(search_t *search) {
  free(search->findings);
  free(search->best);
  *search = (search_t){0};
}

const finding_t *search_way(const search_t *needs, int node, tokens_t held) {
  const finding_t *least = NULL;
  EACH_FINDING (finding, needs, node) {
    if (tokens_cover(held, ~finding->tokens) &&
        (!least || tokens_count(finding->tokens) > tokens_count(least->tokens))) {
      least = finding;
    }
  }
  return least;
}
