// reach, needs and route.

#include "cli/world_folder.h"

CAUSE(no_abilities_reach, (const char *, id))
CAUSE(no_route, (const char *, id))
CAUSE(no_route_to_goal)

typedef struct {
  int abilities;
  const char *room;
  bool everything;
} question_t;

static const field_t QUESTION_FIELDS[] = {
    FIELD(question_t, abilities, "--abilities", CHOICES, .choices = ABILITY_NAMES),
    FIELD(question_t, room, "ROOM", NAME, ),
    FIELD(question_t, everything, "--everything", BOOL, ),
    {0},
};

typedef void answer_t(job_t *job, const world_folder_t *campaign, const question_t *question,
                      nodes_t targets);

static void ask(job_t *job, answer_t *answer) {
  question_t question = {0};
  if (!job_read_options(job, QUESTION_FIELDS, &question)) {
    return;
  }

  world_folder_t campaign;
  if (world_folder_load(&campaign, job, job_text(job, "file"))) {
    int room = question.room ? world_find_room(&campaign.world, question.room) : NONE;
    if (question.room && room == NONE) {
      problems_add(&job->problems, campaign.file, WHOLE_FILE, cause_no_such_room(question.room));
    } else {
      answer(job, &campaign, &question,
             room == NONE ? (nodes_t){campaign.world_graph.goal, 1}
                          : campaign.world_graph.rooms[room].nodes);
    }
  }
  world_folder_free(&campaign);
}

static void answer_reach(job_t *job, const world_folder_t *campaign, const question_t *question,
                         nodes_t targets) {
  (void)targets;
  const world_graph_t *world_graph = &campaign->world_graph;
  search_t search =
      graph_explore(&world_graph->graph, world_graph->start, (tokens_t)question->abilities,
                    (tokens_t)(EVERY_ABILITY & ~question->abilities));
  cJSON *rooms = cJSON_AddArrayToObject(job->answer, "rooms");
  for (int node = 0, last = NONE; node < world_graph->goal; node++) {
    if (search.best[node] != NONE && world_graph->room_of_node[node] != last) {
      last = world_graph->room_of_node[node];
      cJSON_AddItemToArray(rooms, cJSON_CreateString(campaign->world.rooms[last].id));
    }
  }
  world_folder_trusts(campaign, job, search.tangled);
  search_free(&search);
}

static void answer_needs(job_t *job, const world_folder_t *campaign, const question_t *question,
                         nodes_t targets) {
  const world_graph_t *world_graph = &campaign->world_graph;
  search_t search =
      graph_needs(&world_graph->graph, targets, (search_rules_t){.unearned = EVERY_ABILITY});
  cJSON *sets = cJSON_AddArrayToObject(job->answer, "needs");
  for (int abilities = 0; abilities <= EVERY_ABILITY; abilities++) {
    EACH_FINDING (finding, &search, world_graph->start) {
      if (~finding->tokens == (tokens_t)abilities) {
        cJSON_AddItemToArray(sets, json_of_choices(abilities, ABILITY_NAMES));
      }
    }
  }
  if (world_folder_trusts(campaign, job, search.tangled) && !sets->child) {
    problems_add(&job->problems, campaign->file, WHOLE_FILE,
                 cause_no_abilities_reach(question->room));
  }
  search_free(&search);
}

// What the run takes that no earlier one has. `taken` has a list of marks for each room.
static cJSON *take_prizes(job_t *job, const world_graph_t *world_graph, int edge, bool **taken) {
  int room = world_graph_room_of(world_graph, edge);
  const stage_t *stage = world_graph->rooms[room].stage;
  taken[room] = taken[room] ? taken[room] : ARENA_ARRAY(&job->arena, bool, stage->thing_count);
  names_t takes = world_graph_script(world_graph, edge)->takes;
  cJSON *fresh = cJSON_CreateArray();
  for (int i = 0; i < takes.count; i++) {
    bool *mark = &taken[room][stage_find_thing(stage, takes.names[i])];
    if (!*mark) {
      cJSON_AddItemToArray(fresh, cJSON_CreateString(takes.names[i]));
    }
    *mark = true;
  }
  return fresh;
}

static cJSON *json_of_step(const world_graph_t *world_graph, int edge, tokens_t held,
                           cJSON *takes) {
  const script_t *script = world_graph_script(world_graph, edge);
  const world_graph_room_t *room = &world_graph->rooms[world_graph_room_of(world_graph, edge)];
  const graph_edge_t *way = &world_graph->graph.edges[edge];
  cJSON *step = cJSON_CreateObject();
  cJSON_AddStringToObject(step, "room", room->stage->id);
  cJSON_AddNumberToObject(step, "run", edge - room->first_edge);
  cJSON_AddStringToObject(step, "from", room->stage->things[way->from - room->nodes.first].id);
  cJSON_AddStringToObject(step, "to", script->to);
  cJSON_AddItemToObject(step, "takes", takes);
  cJSON_AddItemToObject(step, "gains",
                        json_of_choices((int)(way->gives & ~held & EVERY_ABILITY), ABILITY_NAMES));
  return step;
}

static void answer_route(job_t *job, const world_folder_t *campaign, const question_t *question,
                         nodes_t targets) {
  const world_graph_t *world_graph = &campaign->world_graph;
  walk_t walk = {.node = world_graph->start};
  if (question->everything) {
    world_graph_collect_everything(world_graph, &walk);
  }
  if (!walk_to(&walk, &world_graph->graph, targets, 0)) {
    problems_add(&job->problems, campaign->file, WHOLE_FILE,
                 question->room ? cause_no_route(question->room) : cause_no_route_to_goal());
  }
  cJSON *steps = cJSON_AddArrayToObject(job->answer, "route");
  tokens_t held = 0;
  bool **taken = ARENA_ARRAY(&job->arena, bool *, world_graph->loaded);
  for (int i = 0; i < walk.length; i++) {
    cJSON *takes = take_prizes(job, world_graph, walk.edges[i], taken);
    cJSON_AddItemToArray(steps, json_of_step(world_graph, walk.edges[i], held, takes));
    held |= world_graph->graph.edges[walk.edges[i]].gives;
  }
  walk_free(&walk);
}

void tool_reach(job_t *job) { ask(job, answer_reach); }
void tool_needs(job_t *job) { ask(job, answer_needs); }
void tool_route(job_t *job) { ask(job, answer_route); }
