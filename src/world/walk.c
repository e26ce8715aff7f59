#include "world/walk.h"

#include <stdlib.h>

static void take(walk_t *walk, const graph_t *graph, int edge) {
  LIST_APPEND(walk->edges, walk->length, edge);
  walk->node = graph->edges[edge].to;
  walk->held |= graph->edges[edge].gives;
}

bool walk_to_nearest(walk_t *walk, const graph_t *graph, const bool *wanted, tokens_t barred) {
  arena_t scratch = {0};
  int *came_by = ARENA_ARRAY(&scratch, int, graph->node_count);
  bool *seen = ARENA_ARRAY(&scratch, bool, graph->node_count);
  int *queue = ARENA_ARRAY(&scratch, int, graph->node_count);
  int count = 0;
  int last = NONE;
  queue[count++] = walk->node;
  seen[walk->node] = true;
  for (int next = 0; next < count && last == NONE; next++) {
    EACH_LINK (link, graph->out, queue[next]) {
      const graph_edge_t *edge = &graph->edges[*link];
      if (!tokens_cover(walk->held, edge->needs) || (edge->gives & barred)) {
        continue;
      }
      last = last == NONE && wanted[*link] ? *link : last;
      if (!seen[edge->to]) {
        seen[edge->to] = true;
        came_by[edge->to] = *link;
        queue[count++] = edge->to;
      }
    }
  }
  count = 0; // the queue now holds the way, backwards
  for (int edge = last; edge != NONE;) {
    int from = graph->edges[edge].from;
    queue[count++] = edge;
    edge = from == walk->node ? NONE : came_by[from];
  }
  while (count > 0) {
    take(walk, graph, queue[--count]);
  }
  arena_free(&scratch);
  return last != NONE;
}

// The edges that a way cannot do without, because they give what it needs later.
typedef struct {
  const graph_t *graph;
  tokens_t barred;
  int errands[TOKEN_COUNT]; // NONE once dropped
  int errand_count;
  nodes_t targets;
  bool *arrives; // for each edge
  bool *wanted;  // all false between uses
} plan_t;

static bool follow(walk_t *walk, const plan_t *plan) {
  bool possible = true;
  for (int i = 0; i < plan->errand_count && possible; i++) {
    if (plan->errands[i] != NONE) {
      plan->wanted[plan->errands[i]] = true;
      possible = walk_to_nearest(walk, plan->graph, plan->wanted, plan->barred);
      plan->wanted[plan->errands[i]] = false;
    }
  }
  bool there = (unsigned)(walk->node - plan->targets.first) < (unsigned)plan->targets.count;
  return possible && (there || walk_to_nearest(walk, plan->graph, plan->arrives, plan->barred));
}

static int length_of(const walk_t *from, const plan_t *plan) {
  walk_t trial = {from->node, from->held};
  int length = follow(&trial, plan) ? trial.length : INT32_MAX;
  walk_free(&trial);
  return length;
}

static void drop_needless_errands(const walk_t *from, plan_t *plan) {
  int shortest = length_of(from, plan);
  for (int i = plan->errand_count - 1; i >= 0; i--) {
    int errand = plan->errands[i];
    plan->errands[i] = NONE;
    int length = length_of(from, plan);
    plan->errands[i] = length <= shortest ? NONE : errand;
    shortest = int_min(shortest, length);
  }
}

// The search shows that there is a way, but its own may wander. Only its errands are kept.
bool walk_to(walk_t *walk, const graph_t *graph, nodes_t targets, tokens_t barred) {
  search_t needs = graph_needs(graph, targets, (search_rules_t){.barred = barred});
  const finding_t *step = search_way(&needs, walk->node, walk->held);
  bool possible = step != NULL;
  arena_t scratch = {0};
  plan_t plan = {graph, barred, .targets = targets,
                 .arrives = ARENA_ARRAY(&scratch, bool, graph->edge_count),
                 .wanted = ARENA_ARRAY(&scratch, bool, graph->edge_count)};
  for (tokens_t held = walk->held; step && step->edge != NONE;) {
    const finding_t *next = &needs.findings[step->previous];
    if (!tokens_cover(held, ~next->tokens)) {
      plan.errands[plan.errand_count++] = step->edge;
      held |= graph->edges[step->edge].gives;
    }
    step = next;
  }
  for (int node = targets.first; node < targets.first + targets.count; node++) {
    EACH_LINK (link, graph->in, node) {
      plan.arrives[*link] = true;
    }
  }
  if (possible) {
    drop_needless_errands(walk, &plan);
    follow(walk, &plan);
  }
  arena_free(&scratch);
  search_free(&needs);
  return possible;
}

void walk_free(walk_t *walk) {
  free(walk->edges);
  walk->edges = NULL;
  walk->length = 0;
}
