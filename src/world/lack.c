#include "world/lack.h"

enum { MOST_STANDINGS = 128, FLAG_COST = 8, WAY_IN_COST = 1024 };

_Static_assert(EVERY_ABILITY < 1 << (FIRST_FLAG_TOKEN - 1), "LACKS_WAY_IN needs a spare token");

// One way of being at an entrance.
typedef struct {
  int node;
  tokens_t held, lack; // `held` includes `lack`
} standing_t;

typedef struct {
  standing_t list[MOST_STANDINGS];
  int count;
} standings_t;

// Abilities are cheapest, since the map can name them.
static int cost_of(tokens_t lack) {
  return tokens_count(lack & EVERY_ABILITY) + FLAG_COST * tokens_count(lack >> FIRST_FLAG_TOKEN) +
         (lack & LACKS_WAY_IN ? WAY_IN_COST : 0);
}

static void add_standing(standings_t *standings, standing_t new) {
  for (const standing_t *old = standings->list; old < standings->list + standings->count; old++) {
    if (old->node == new.node && tokens_cover(new.lack, old->lack) &&
        tokens_cover(old->held | new.lack, new.held)) {
      return;
    }
  }
  if (standings->count < MOST_STANDINGS) {
    standings->list[standings->count++] = new;
  }
}

// Where in the room an edge leaves the player, who can step back in by an exit that is not a drop.
static int node_after(const world_graph_t *world_graph, const world_graph_room_t *room, int edge) {
  int to = world_graph->graph.edges[edge].to;
  if (to == world_graph->goal) {
    return NONE;
  }
  const world_graph_room_t *beyond = &world_graph->rooms[world_graph->room_of_node[to]];
  if (beyond == room) {
    return to;
  }
  return beyond->stage->things[to - beyond->nodes.first].kind == KIND_EXIT
             ? room->nodes.first +
                   stage_find_thing(room->stage, world_graph_script(world_graph, edge)->to)
             : NONE;
}

tokens_t lack_of(const world_graph_t *world_graph, const world_graph_room_t *room, int thing,
                 const bool *known, tokens_t held) {
  const thing_t *wanted = &room->stage->things[thing];
  standings_t standings;
  standings.count = 0;
  for (int node = room->nodes.first; node < room->nodes.first + room->nodes.count; node++) {
    add_standing(&standings, (standing_t){node, held, known[node] ? 0 : LACKS_WAY_IN});
  }
  // At worst, an exit is reached from its other side.
  tokens_t least = LACKS_WAY_IN;
  int least_cost = wanted->kind == KIND_EXIT ? WAY_IN_COST : INT32_MAX;
  for (const standing_t *at = standings.list; at < standings.list + standings.count; at++) {
    EACH_LINK (link, world_graph->graph.out, at->node) {
      const graph_edge_t *edge = &world_graph->graph.edges[*link];
      tokens_t lack = at->lack | (edge->needs & ~at->held);
      if (cost_of(lack) >= least_cost) {
        continue;
      }
      int next = node_after(world_graph, room, *link);
      if (at->node != room->nodes.first + thing &&
          world_graph_run_takes(world_graph_script(world_graph, *link), wanted)) {
        least = lack;
        least_cost = cost_of(lack);
      } else if (next != NONE) {
        add_standing(&standings, (standing_t){next, at->held | lack | edge->gives, lack});
      }
    }
  }
  return least;
}
