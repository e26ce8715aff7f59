#include "session/assists/guide.h"

bool guide_leads_somewhere_new(const world_graph_t *world_graph, const progress_t *progress,
                               const graph_edge_t *edge) {
  if (edge->to == world_graph->goal) {
    return true;
  }
  const world_room_t *beyond = &world_graph->world->rooms[world_graph->room_of_node[edge->to]];
  return !beyond->hidden && !names_have(progress->visited, beyond->id);
}

static int first_edge(walk_t *walk) {
  int edge = walk->length ? walk->edges[0] : NONE;
  walk_free(walk);
  return edge;
}

static int toward_the_end(const world_graph_t *world_graph, int node, tokens_t held) {
  walk_t walk = {node, held};
  walk_to(&walk, &world_graph->graph, (nodes_t){world_graph->goal, 1}, 0);
  return first_edge(&walk);
}

static int toward_the_nearest(const world_graph_t *world_graph, int node, tokens_t held,
                              const bool *wanted) {
  walk_t walk = {node, held};
  walk_to_nearest(&walk, &world_graph->graph, wanted, 0);
  return first_edge(&walk);
}

// Of two runs to one place, the one with the fewer needs is what the room is about.
static int least_lack(const graph_t *graph, int node, tokens_t held, const bool *fresh) {
  tokens_t least = 0;
  EACH_LINK (link, graph->out, node) {
    bool open_otherwise = false;
    EACH_LINK (other, graph->out, node) {
      const graph_edge_t *way = &graph->edges[*other];
      open_otherwise |=
          way->to == graph->edges[*link].to && way->to != node && tokens_cover(held, way->needs);
    }
    tokens_t lack = graph->edges[*link].needs & ~held & EVERY_ABILITY;
    if (fresh[*link] && lack && !open_otherwise &&
        (!least || tokens_count(lack) < tokens_count(least))) {
      least = lack;
    }
  }
  return (int)least;
}

advice_t guide_advise(const world_graph_t *world_graph, const progress_t *progress, int node,
                      tokens_t held) {
  const graph_t *graph = &world_graph->graph;
  arena_t scratch = {0};
  bool *fresh = ARENA_ARRAY(&scratch, bool, graph->edge_count);
  for (int i = 0; i < graph->edge_count; i++) {
    fresh[i] = (graph->edges[i].gives & ~held) ||
               guide_leads_somewhere_new(world_graph, progress, &graph->edges[i]);
  }
  int edge = toward_the_end(world_graph, node, held);
  if (edge == NONE || !fresh[edge]) {
    int nearest = toward_the_nearest(world_graph, node, held, fresh);
    edge = nearest == NONE ? edge : nearest;
  }
  advice_t advice = {edge, edge == NONE || !fresh[edge], least_lack(graph, node, held, fresh)};
  arena_free(&scratch);
  return advice;
}
