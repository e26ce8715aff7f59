#include "game/guide.h"

// Hidden rooms are for the player to find.
static bool finds_something(const atlas_t *atlas, const progress_t *progress, tokens_t held,
                            const crossing_t *crossing) {
  if (crossing->to == atlas->goal || (crossing->gives & ~held)) {
    return true;
  }
  const world_room_t *beyond = &atlas->world->rooms[atlas->room_of_node[crossing->to]];
  return !beyond->hidden && !names_have(progress->visited, beyond->id);
}

static int first_crossing(walk_t *walk) {
  int crossing = walk->length ? walk->crossings[0] : NONE;
  walk_free(walk);
  return crossing;
}

static int toward_the_end(const atlas_t *atlas, int node, tokens_t held) {
  walk_t walk = {node, held};
  walk_to(&walk, &atlas->graph, (nodes_t){atlas->goal, 1}, 0);
  return first_crossing(&walk);
}

static int toward_the_nearest(const atlas_t *atlas, int node, tokens_t held, const bool *wanted) {
  walk_t walk = {node, held};
  walk_to_nearest(&walk, &atlas->graph, wanted, 0);
  return first_crossing(&walk);
}

// Of two runs to one place, the one with the fewer needs is what the room is about.
static int least_lack(const graph_t *graph, int node, tokens_t held, const bool *fresh) {
  tokens_t least = 0;
  EACH_LINK (link, graph->out, node) {
    bool open_otherwise = false;
    EACH_LINK (other, graph->out, node) {
      const crossing_t *way = &graph->crossings[*other];
      open_otherwise |= way->to == graph->crossings[*link].to && way->to != node &&
                        tokens_cover(held, way->needs);
    }
    tokens_t lack = graph->crossings[*link].needs & ~held & EVERY_ABILITY;
    if (fresh[*link] && lack && !open_otherwise &&
        (!least || tokens_count(lack) < tokens_count(least))) {
      least = lack;
    }
  }
  return (int)least;
}

advice_t guide_advise(const atlas_t *atlas, const progress_t *progress, int node, tokens_t held) {
  const graph_t *graph = &atlas->graph;
  arena_t scratch = {0};
  bool *fresh = ARENA_ARRAY(&scratch, bool, graph->crossing_count);
  for (int i = 0; i < graph->crossing_count; i++) {
    fresh[i] = finds_something(atlas, progress, held, &graph->crossings[i]);
  }
  int crossing = toward_the_end(atlas, node, held);
  if (crossing == NONE || !fresh[crossing]) {
    int nearest = toward_the_nearest(atlas, node, held, fresh);
    crossing = nearest == NONE ? crossing : nearest;
  }
  advice_t advice = {crossing, crossing == NONE || !fresh[crossing],
                     least_lack(graph, node, held, fresh)};
  arena_free(&scratch);
  return advice;
}
