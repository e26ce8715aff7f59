// The world graph on generated worlds: a grid of rooms with locks, one-way drops and 8 abilities.

#include "base/random.h"
#include "timing.h"
#include "world/traps.h"

#include <stdio.h>
#include <stdlib.h>

enum { ABILITIES = 8, SIDES = 4, WORLDS = 5 };

static const vec_t STEPS[SIDES] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

// A node for each side of each room. The top row and the left column are never locked, and it is
// always possible to go up or left, so there is no trap and the whole search has to be made.
static graph_t generate(arena_t *arena, int side, random_t *random) {
  int rooms = side * side;
  graph_edge_t *edges = ARENA_ARRAY(arena, graph_edge_t, rooms * SIDES * SIDES + ABILITIES + 1);
  int count = 0;
  for (int node = 0; node < rooms * SIDES; node++) {
    vec_t room = {node / SIDES % side, node / SIDES / side};
    for (int out = 0; out < SIDES; out++) {
      vec_t next = vec_add(room, STEPS[out]);
      tokens_t needs = 0;
      for (int keys = random_int(random, 0, 2); keys > 0 && out >= 2 && next.x && next.y; keys--) {
        needs |= token(random_int(random, 0, ABILITIES - 1));
      }
      if ((unsigned)next.x < (unsigned)side && (unsigned)next.y < (unsigned)side) {
        edges[count++] = (graph_edge_t){node, (next.y * side + next.x) * SIDES + (out ^ 2), needs};
      }
    }
  }
  for (int ability = 0; ability < ABILITIES; ability++) {
    int node = random_int(random, 1, side - 1) * side * SIDES;
    edges[count++] = (graph_edge_t){node, node, 0, token(ability)};
  }
  edges[count++] = (graph_edge_t){(rooms - 1) * SIDES, rooms * SIDES, token(ABILITIES) - 1};
  return graph_build(arena, rooms * SIDES + 1, edges, count);
}

static double lap(void) {
  static double last;
  double before = last;
  last = microseconds() / 1e3;
  return last - before;
}

static bool measure(int side) {
  double times[4][WORLDS];
  bool valid = true;
  for (int world = 0; world < WORLDS; world++) {
    arena_t arena = {0};
    graph_t graph = generate(&arena, side, &(random_t){world + 1});
    nodes_t goal = {graph.node_count - 1, 1};
    walk_t walk = {0};
    lap();
    search_t reached = graph_explore(&graph, 0, 0, 0);
    times[0][world] = lap();
    search_t needs = graph_needs(&graph, (nodes_t){(side * side - 1) * SIDES, SIDES},
                                 (search_rules_t){.unearned = token(ABILITIES) - 1});
    times[1][world] = lap();
    valid = walk_to(&walk, &graph, goal, 0) && valid;
    times[2][world] = lap();
    valid = traps_find(&graph, goal.first, &(walk_t){0}) == NO_TRAP && valid;
    times[3][world] = lap();
    walk_free(&walk);
    search_free(&reached);
    search_free(&needs);
    arena_free(&arena);
  }
  printf("%12d", side * side);
  for (int i = 0; i < 4; i++) {
    printf(" %9.1f", median_of(times[i], WORLDS));
  }
  putchar('\n');
  return valid;
}

int main(void) {
  puts(
      "\ngraph, rooms  reach ms  needs ms  route ms  traps ms  (target: 10,000 rooms in a second)");
  return !(measure(10) && measure(32) && measure(100));
}
