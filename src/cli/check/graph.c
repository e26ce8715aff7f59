#include "cli/check/graph.h"

#include "cli/search/shortcut.h"
#include "replay/mechanics.h"
#include "world/traps.h"

#include <stdio.h>
#include <string.h>

CAUSE(leads_elsewhere, (const char *, id), (const char *, to), (const char *, onward))
CAUSE(leads_one_way, (const char *, id), (const char *, to))
CAUSE(behind_itself, (const char *, ability), (const char *, id))
CAUSE(prize_untaken, (const char *, kind), (const char *, id))
CAUSE(dead_end, (cJSON *, abilities), (const char *, way))
CAUSE(dead_end_unequipped, (const char *, way))
CAUSE(goal_unreached)
CAUSE(room_unreached)

// So that a dead end, and the last steps into it, fit in one argument of a problem.
enum { PATH_TEXT_SIZE = 500 };

static void check_pairs(const world_folder_t *campaign, job_t *job, const stage_t *stage) {
  EACH_OF_KIND (i, stage, KIND_EXIT) {
    const thing_t *exit = &stage->things[i];
    int room = exit->to_room ? world_find_room(&campaign->world, exit->to_room) : NONE;
    const stage_t *other = room == NONE ? NULL : campaign->world_graph.rooms[room].stage;
    int entrance = other ? stage_find_entrance(other, exit->to_entrance) : NONE;
    const thing_t *back = entrance == NONE ? NULL : &other->things[entrance];
    if (exit->to_room && !back) {
      problems_add(&job->problems, stage->file, WHOLE_FILE,
                   cause_leaves_world(exit->id, exit->text));
    } else if (back && back->kind == KIND_EXIT && // a drop to a start or a checkpoint is one-way
               (!back->to_room || strcmp(back->to_room, stage->id) != 0 ||
                strcmp(back->to_entrance, exit->id) != 0)) {
      problems_add(&job->problems, stage->file, WHOLE_FILE,
                   back->text ? cause_leads_elsewhere(exit->id, exit->text, back->text)
                              : cause_leads_one_way(exit->id, exit->text));
    }
  }
}

static bool can_take(const world_graph_t *world_graph, const search_t *reached, int room_index,
                     const thing_t *thing) {
  const world_graph_room_t *room = &world_graph->rooms[room_index];
  for (int i = 0; i < room->solution.script_count; i++) {
    const graph_edge_t *edge = &world_graph->graph.edges[room->first_edge + i];
    EACH_FINDING (finding, reached, edge->from) {
      if (tokens_cover(finding->tokens, edge->needs) &&
          world_graph_run_takes(&room->solution.scripts[i], thing)) {
        return true;
      }
    }
  }
  return false;
}

// What a player could reach if they began with each ability; searched for when first wanted.
typedef struct {
  search_t plain, given[FIRST_FLAG_TOKEN];
} reaches_t;

static bool lies_behind_itself(const world_graph_t *world_graph, reaches_t *reaches, int room,
                               const thing_t *pickup) {
  search_t *given = &reaches->given[pickup->variant];
  if (!given->best) {
    *given = graph_explore(&world_graph->graph, world_graph->start, token(pickup->variant), 0);
  }
  return can_take(world_graph, given, room, pickup);
}

static bool is_entered(const world_graph_room_t *room, const search_t *reached) {
  for (int i = 0; i < room->nodes.count; i++) {
    if (reached->best[room->nodes.first + i] != NONE) {
      return true;
    }
  }
  return false;
}

// False if the room cannot be entered.
static bool check_prizes(const world_graph_t *world_graph, job_t *job, reaches_t *reaches,
                         int room) {
  const stage_t *stage = world_graph->rooms[room].stage;
  bool entered = is_entered(&world_graph->rooms[room], &reaches->plain);
  for (int i = 0; i < stage->thing_count; i++) {
    const thing_t *prize = &stage->things[i];
    if (!stage_thing_is_sought(prize) || can_take(world_graph, &reaches->plain, room, prize)) {
      continue;
    }
    if (prize->kind == KIND_PICKUP && lies_behind_itself(world_graph, reaches, room, prize)) {
      problems_add(&job->problems, stage->file, WHOLE_FILE,
                   cause_behind_itself(ABILITY_NAMES[prize->variant], prize->id));
    } else if (entered) {
      problems_add(&job->problems, stage->file, WHOLE_FILE,
                   cause_prize_untaken(KIND_NAMES[prize->kind], prize->id));
    }
  }
  return entered;
}

static void append(char text[PATH_TEXT_SIZE], const char *joint, const char *word) {
  size_t used = strlen(text);
  snprintf(text + used, PATH_TEXT_SIZE - used, "%s%s", used ? joint : "", word);
}

// Adds "room/entrance" for where the walk is after so many steps, and returns the new length.
static int append_place(char text[PATH_TEXT_SIZE], const world_graph_t *world_graph,
                        const walk_t *walk, int steps) {
  int node = steps < walk->length ? world_graph->graph.edges[walk->edges[steps]].from : walk->node;
  const world_graph_room_t *room = &world_graph->rooms[world_graph->room_of_node[node]];
  append(text, " > ", room->stage->id);
  append(text, "/", room->stage->things[node - room->nodes.first].id);
  return (int)strlen(text);
}

static void describe_walk(char text[PATH_TEXT_SIZE], const world_graph_t *world_graph,
                          const walk_t *walk) {
  char measure[PATH_TEXT_SIZE] = "";
  append_place(measure, world_graph, walk, 0);
  int first = walk->length + 1;
  while (first > 1 &&
         append_place(measure, world_graph, walk, first - 1) + sizeof " > ..." < PATH_TEXT_SIZE) {
    first--;
  }
  append_place(text, world_graph, walk, 0);
  if (first > 1) {
    append(text, " > ", "...");
  }
  for (int steps = first; steps <= walk->length; steps++) {
    append_place(text, world_graph, walk, steps);
  }
}

static void report_trap(const world_folder_t *campaign, job_t *job, const walk_t *walk) {
  char path[PATH_TEXT_SIZE] = "";

  describe_walk(path, &campaign->world_graph, walk);
  int held = (int)(walk->held & EVERY_ABILITY);
  problems_add(&job->problems, campaign->file, WHOLE_FILE,
               held ? cause_dead_end(json_of_choices(held, ABILITY_NAMES), path)
                    : cause_dead_end_unequipped(path));
}

static void check_goal(const world_folder_t *campaign, job_t *job, const search_t *reached) {
  const world_graph_t *world_graph = &campaign->world_graph;
  if (reached->best[world_graph->goal] == NONE) {
    problems_add(&job->problems, campaign->file, WHOLE_FILE, cause_goal_unreached());
    return;
  }
  walk_t walk = {.node = world_graph->start};
  trap_verdict_t verdict = traps_find(&world_graph->graph, world_graph->goal, &walk);
  if (world_folder_trusts(campaign, job, verdict == TOO_TANGLED) && verdict == TRAP_FOUND) {
    report_trap(campaign, job, &walk);
  }
  walk_free(&walk);
}

void check_graph(const world_folder_t *campaign, job_t *job) {
  const world_graph_t *world_graph = &campaign->world_graph;
  reaches_t reaches = {graph_explore(&world_graph->graph, world_graph->start, 0, 0)};
  if (world_folder_trusts(campaign, job, reaches.plain.tangled)) {
    check_goal(campaign, job, &reaches.plain);
    for (int room = 0; room < world_graph->loaded; room++) {
      check_pairs(campaign, job, world_graph->rooms[room].stage);
      if (!check_prizes(world_graph, job, &reaches, room)) {
        problems_add(&job->problems, world_graph->rooms[room].stage->file, WHOLE_FILE,
                     cause_room_unreached());
      }
    }
  }
  search_free(&reaches.plain);
  for (int i = 0; i < FIRST_FLAG_TOKEN; i++) {
    search_free(&reaches.given[i]);
  }
}

// The abilities of a player who comes to the edge as well equipped as they can be without one;
// NONE if they cannot come there with the rest of what it needs, or if another run does the same
// without it.
static int abilities_at_lock(const world_graph_t *world_graph, const search_t *without, int index,
                             int ability) {
  const graph_edge_t *lock = &world_graph->graph.edges[index];
  int abilities = NONE;
  EACH_FINDING (finding, without, lock->from) {
    if (tokens_cover(finding->tokens, lock->needs & ~token(ability))) {
      abilities = int_max(abilities, 0) | (int)(finding->tokens & EVERY_ABILITY);
    }
  }
  EACH_LINK (link, world_graph->graph.out, lock->from) {
    const graph_edge_t *other = &world_graph->graph.edges[*link];
    bool does_the_same = other->to == lock->to &&
                         !(other->needs & ~lock->needs & ~(tokens_t)EVERY_ABILITY) &&
                         world_graph_script(world_graph, *link)->takes.count >=
                             world_graph_script(world_graph, index)->takes.count;
    abilities = does_the_same && !(other->needs & token(ability)) ? NONE : abilities;
  }
  return abilities;
}

void check_shortcuts(const world_folder_t *campaign, job_t *job) {
  const world_graph_t *world_graph = &campaign->world_graph;
  for (int mechanic = 0; MECHANIC_NAMES[mechanic]; mechanic++) {
    bool is_ability = EVERY_ABILITY >> mechanic & 1;
    search_t without =
        graph_explore(&world_graph->graph, world_graph->start, 0, is_ability ? token(mechanic) : 0);
    for (int i = 0; i < world_graph->graph.edge_count; i++) {
      const stage_t *stage = world_graph->rooms[world_graph_room_of(world_graph, i)].stage;
      const script_t *script = world_graph_script(world_graph, i);
      int at_lock = is_ability && (script->conditions.abilities >> mechanic & 1)
                        ? abilities_at_lock(world_graph, &without, i, mechanic)
                        : NONE;
      if (at_lock != NONE || (script->about >> mechanic & 1)) {
        shortcut_list(job, stage, script, int_max(at_lock, 0), mechanic);
      }
    }
    search_free(&without);
  }
}
