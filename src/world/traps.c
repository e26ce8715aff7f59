// There are too many sets of flags to try each. But a player is safe at a node if they hold all
// that some way on from it needs, so a trapped one must have come there without one of those
// tokens. Each question is "can these nodes be reached without these tokens?", and leads only to
// questions that bar one more. Most tokens cannot be avoided, which ends the questioning at once.

#include "world/traps.h"

#include <stdlib.h>

enum { MOST_QUESTIONS = 1 << 14 };

typedef struct {
  tokens_t barred;
  bool *nodes;
} question_t;

typedef struct {
  const graph_t *graph;
  search_t needs;
  question_t *questions; // fewest tokens first, so each is complete before it is answered
  int count;
} inquiry_t;

static bool *nodes_of_question(inquiry_t *inquiry, tokens_t barred) {
  for (int i = inquiry->count - 1; i >= 0; i--) {
    if (inquiry->questions[i].barred == barred) {
      return inquiry->questions[i].nodes;
    }
  }
  bool *nodes = memory_take(sizeof *nodes * (size_t)inquiry->graph->node_count);
  LIST_APPEND(inquiry->questions, inquiry->count, ((question_t){barred, nodes}));
  return nodes;
}

// The node of a trap, or NONE.
static int answer(inquiry_t *inquiry, question_t question, const search_t *reached) {
  bool *further[TOKEN_COUNT] = {0};
  for (int node = 0; node < inquiry->graph->node_count; node++) {
    if (reached->best[node] == NONE || (question.barred && !question.nodes[node])) {
      continue;
    }
    const finding_t *way = search_way(&inquiry->needs, node, ~question.barred);
    if (!way) {
      return node;
    }
    int index = 0;
    for (tokens_t left = ~way->tokens; left; left >>= 1, index++) {
      if (left & 1) {
        further[index] = further[index]
                             ? further[index]
                             : nodes_of_question(inquiry, question.barred | token(index));
        further[index][node] = true;
      }
    }
  }
  return NONE;
}

static void stop_where_trapped(const inquiry_t *inquiry, walk_t *walk, walk_t from) {
  while (search_way(&inquiry->needs, from.node, from.held) && from.length < walk->length) {
    const graph_edge_t *edge = &inquiry->graph->edges[walk->edges[from.length++]];
    from.node = edge->to;
    from.held |= edge->gives;
  }
  *walk = (walk_t){from.node, from.held, walk->edges, from.length};
}

trap_verdict_t traps_find(const graph_t *graph, int goal, walk_t *into) {
  inquiry_t inquiry = {graph, graph_needs(graph, (nodes_t){goal, 1}, (search_rules_t){0})};
  trap_verdict_t verdict = inquiry.needs.tangled ? TOO_TANGLED : NO_TRAP;
  nodes_of_question(&inquiry, 0);
  for (int i = 0; i < inquiry.count; i++) {
    question_t question = inquiry.questions[i];
    if (verdict == NO_TRAP && !(question.barred & into->held)) {
      search_t reached = graph_explore(graph, into->node, into->held, question.barred);
      int trap = answer(&inquiry, question, &reached);
      if (trap != NONE) {
        walk_t from = *into;
        walk_to(into, graph, (nodes_t){trap, 1}, question.barred);
        stop_where_trapped(&inquiry, into, from);
        verdict = TRAP_FOUND;
      } else if (reached.tangled || inquiry.count > MOST_QUESTIONS) {
        verdict = TOO_TANGLED;
      }
      search_free(&reached);
    }
    free(question.nodes);
  }
  free(inquiry.questions);
  search_free(&inquiry.needs);
  return verdict;
}
