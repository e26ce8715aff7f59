// The world graph against brute force, which visits every pair of a node and a set of tokens.

#include "harness.h"
#include "world/traps.h"

#include <string.h>

enum { MOST_NODES = 12, MOST_EDGES = 40, TOKENS = 6, SETS = 1 << TOKENS, WORLDS = 1500 };

// The last is beyond 64 bits, and the first three stand for abilities.
static const int TOKEN_PLACES[TOKENS] = {0, 1, 2, 9, 63, 127};
enum { ABILITY_BITS = 7 };

typedef struct {
  int from, to, needs, gives;
} plain_edge_t;

static plain_edge_t plain[MOST_EDGES];
static graph_edge_t edges[MOST_EDGES];
static arena_t arena;
static graph_t graph;
static int goal;

static tokens_t spread(int bits) {
  tokens_t tokens = 0;
  for (int i = 0; i < TOKENS; i++) {
    tokens |= bits >> i & 1 ? token(TOKEN_PLACES[i]) : 0;
  }
  return tokens;
}

static void build(int nodes, int count) {
  for (int i = 0; i < count; i++) {
    edges[i] =
        (graph_edge_t){plain[i].from, plain[i].to, spread(plain[i].needs), spread(plain[i].gives)};
  }
  arena_free(&arena);
  graph = graph_build(&arena, nodes, edges, count);
  goal = nodes - 1;
}

static int few_tokens(int one_in) {
  int bits = 0;
  for (int i = 0; i < TOKENS; i++) {
    bits |= (random_between(1, one_in) == 1) << i;
  }
  return bits;
}

static void build_random_world(void) {
  int nodes = random_between(3, MOST_NODES);
  int count = random_between(nodes, MOST_EDGES);
  for (int i = 0; i < count; i++) {
    plain[i] = (plain_edge_t){random_between(0, nodes - 2), random_between(0, nodes - 1),
                              few_tokens(7), few_tokens(9)};
  }
  build(nodes, count);
}

typedef bool states_t[MOST_NODES][SETS];

static void flood(states_t seen, int node, int held, int barred) {
  memset(seen, 0, sizeof(states_t));
  int stack[MOST_NODES * SETS] = {node * SETS + held};
  seen[node][held] = true;
  for (int depth = 1; depth > 0;) {
    int state = stack[--depth];
    for (const plain_edge_t *way = plain; way < plain + graph.edge_count; way++) {
      int after = state % SETS | way->gives;
      if (way->from == state / SETS && !(way->needs & ~(state % SETS)) && !(way->gives & barred) &&
          !seen[way->to][after]) {
        seen[way->to][after] = true;
        stack[depth++] = way->to * SETS + after;
      }
    }
  }
}

static bool has_node(states_t seen, int node) { return memchr(seen[node], true, SETS); }

static bool can_reach(int target, int node, int held, int barred) {
  states_t seen;
  flood(seen, node, held, barred);
  return has_node(seen, target);
}

// Checks that each step can be taken, and returns the tokens at the end.
static int retrace(const walk_t *walk) {
  int node = 0;
  int held = 0;
  for (int i = 0; i < walk->length; i++) {
    const plain_edge_t *way = &plain[walk->edges[i]];
    EXPECT(way->from == node && !(way->needs & ~held));
    node = way->to;
    held |= way->gives;
  }
  EXPECT(walk->node == node && walk->held == spread(held));
  return held;
}

TEST(the_hall_the_pit_and_the_peak) {
  enum { HALL, PIT, PEAK };
  enum { DOUBLE_JUMP = 1, DASH = 2 };
  plain[0] = (plain_edge_t){HALL, PIT, DOUBLE_JUMP};
  plain[1] = (plain_edge_t){HALL, PEAK, DASH};
  build(3, 2);
  for (int held = 0; held <= DOUBLE_JUMP; held++) {
    search_t search = graph_explore(&graph, HALL, spread(held), 0);
    bool right = search.best[HALL] != NONE && (search.best[PIT] != NONE) == held &&
                 search.best[PEAK] == NONE;
    search_free(&search);
    EXPECT(right);
  }
}

TEST(exploring_reaches_what_brute_force_does) {
  for (int world = 0; world < WORLDS; world++) {
    build_random_world();
    int held = few_tokens(4);
    int barred = few_tokens(6);
    states_t seen;
    flood(seen, 0, held, barred);
    search_t search = graph_explore(&graph, 0, spread(held), spread(barred));
    for (int node = 0; node < graph.node_count; node++) {
      EXPECT(has_node(seen, node) == (search.best[node] != NONE));
    }
    search_free(&search);
  }
}

TEST(needs_are_exactly_the_minimal_sets_of_abilities) {
  int with_alternatives = 0;
  for (int world = 0; world < WORLDS; world++) {
    build_random_world();
    search_t search =
        graph_needs(&graph, (nodes_t){goal, 1}, (search_rules_t){.unearned = ABILITY_BITS});
    int sets = 0;
    for (int held = 0; held <= ABILITY_BITS; held++) {
      bool minimal = can_reach(goal, 0, held, ABILITY_BITS & ~held);
      for (int bit = 1; bit <= held; bit <<= 1) {
        minimal = minimal &&
                  !((held & bit) && can_reach(goal, 0, held & ~bit, ABILITY_BITS & ~(held & ~bit)));
      }
      bool listed = false;
      EACH_FINDING (finding, &search, 0) {
        listed = listed || ~finding->tokens == spread(held);
      }
      EXPECT(listed == minimal);
      sets += listed;
    }
    with_alternatives += sets > 1;
    search_free(&search);
  }
  EXPECT(with_alternatives > 10);
}

TEST(a_route_is_found_whenever_there_is_one_and_can_be_walked) {
  for (int world = 0; world < WORLDS; world++) {
    build_random_world();
    walk_t walk = {0};
    bool found = walk_to(&walk, &graph, (nodes_t){goal, 1}, 0);
    EXPECT(found == can_reach(goal, 0, 0, 0));
    retrace(&walk);
    EXPECT(!found || walk.node == goal);
    walk_free(&walk);
  }
}

TEST(g1_a_trap_is_found_whenever_there_is_one_with_the_way_into_it) {
  int verdicts[3] = {0};
  for (int world = 0; world < WORLDS; world++) {
    build_random_world();
    states_t seen;
    flood(seen, 0, 0, 0);
    bool trapped = false;
    for (int state = 0; state < graph.node_count * SETS && !trapped; state++) {
      trapped = seen[state / SETS][state % SETS] && !can_reach(goal, state / SETS, state % SETS, 0);
    }
    walk_t walk = {0};
    trap_verdict_t verdict = traps_find(&graph, goal, &walk);
    EXPECT_INT(trapped ? TRAP_FOUND : NO_TRAP, verdict);
    EXPECT(!trapped || !can_reach(goal, walk.node, retrace(&walk), 0));
    verdicts[verdict] += verdict == NO_TRAP || walk.length > 0;
    walk_free(&walk);
  }
  EXPECT(verdicts[NO_TRAP] > WORLDS / 20 && verdicts[TRAP_FOUND] > WORLDS / 20);
}

TEST(a_world_whose_alternatives_multiply_is_refused_rather_than_searched_for_ever) {
  enum { FORKS = 40 };
  static graph_edge_t forks[2 * FORKS];
  for (int i = 0; i < 2 * FORKS; i++) {
    forks[i] = (graph_edge_t){i / 2, i / 2 + 1, token(i), 0};
  }
  arena_free(&arena);
  graph = graph_build(&arena, FORKS + 1, forks, 2 * FORKS);
  EXPECT_INT(TOO_TANGLED, traps_find(&graph, FORKS, &(walk_t){0}));
}
