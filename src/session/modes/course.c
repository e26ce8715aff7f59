#include "session/modes/course.h"

#include "replay/controller.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  const campaign_t *campaign;
  const progress_t *progress;
  int abilities;
} runner_t;

static const world_room_t *room_beyond(const world_t *world, const thing_t *thing) {
  int room = thing->to_room ? world_find_room(world, thing->to_room) : NONE;
  return room == NONE ? NULL : &world->rooms[room];
}

// It starts at a door that the player knows, and gives away no hidden room.
static bool is_known(runner_t runner, const stage_t *stage, int from, int to) {
  names_t visited = runner.progress->visited;
  const world_room_t *behind = room_beyond(&runner.campaign->world, &stage->things[from]);
  const world_room_t *ahead = room_beyond(&runner.campaign->world, &stage->things[to]);
  bool known_start =
      from == stage_find_entrance(stage, NULL) || (behind && names_have(visited, behind->id));
  return names_have(visited, stage->id) && known_start &&
         (!ahead || !ahead->hidden || names_have(visited, ahead->id));
}

static bool is_equipped(runner_t runner, const conditions_t *needs) {
  bool equipped = !(needs->abilities & ~runner.abilities);
  for (int i = 0; equipped && i < needs->flags.count; i++) {
    equipped = names_have(runner.progress->flags, needs->flags.names[i]);
  }
  return equipped;
}

static bool can_run(trial_course_t *course, runner_t runner, int edge) {
  const world_graph_t *world_graph = &runner.campaign->graph;
  const stage_t *stage = world_graph->rooms[world_graph_room_of(world_graph, edge)].stage;
  const script_t *script = world_graph_script(world_graph, edge);
  int from = stage_find_entrance(stage, script->conditions.from);
  int to = stage_find_thing(stage, script->to);
  int gives = (int)(world_graph->graph.edges[edge].gives & EVERY_ABILITY);
  *course =
      (trial_course_t){.room = stage->id, .script = script, .abilities = runner.abilities & ~gives};
  snprintf(course->name, sizeof course->name, "%s/%s/%s", stage->id, stage->things[from].id,
           script->to);
  course->record = records_name_of_course(course->name, stage->hash);
  kind_t goal = stage->things[to].kind;
  bool has_goal = goal == KIND_EXIT ? from != to || script->takes.count
                                    : goal == KIND_PICKUP || goal == KIND_ERRATUM;
  return has_goal && is_equipped(runner, &script->conditions) && is_known(runner, stage, from, to);
}

// Of several runs between the same two places, the first is the course.
bool course_of_edge(trial_course_t *course, const campaign_t *campaign, const progress_t *progress,
                    int abilities, int edge) {
  runner_t runner = {campaign, progress, abilities};
  if (!can_run(course, runner, edge)) {
    return false;
  }
  trial_course_t other;
  for (int i = campaign->graph.rooms[world_graph_room_of(&campaign->graph, edge)].first_edge;
       i < edge; i++) {
    if (can_run(&other, runner, i) && strcmp(course->name, other.name) == 0) {
      return false;
    }
  }
  return true;
}

room_start_t course_start(const trial_course_t *course, const stage_t *stage) {
  room_start_t start = conditions_resolve(&course->script->conditions, stage);
  start.abilities = course->abilities;
  return start;
}

bool course_fetches(const trial_course_t *course, const stage_t *stage) {
  return stage_find_thing(stage, course->script->to) ==
         stage_find_entrance(stage, course->script->conditions.from);
}

bool course_is_finished(const trial_course_t *course, const stage_t *stage, const room_t *room) {
  const script_t *script = course->script;
  int goal = stage_find_thing(stage, script->to);
  bool finished = controller_has_reached(room, goal);
  if (course_fetches(course, stage)) {
    for (int i = 0; i < script->takes.count; i++) {
      finished = finished && room->things[stage_find_thing(stage, script->takes.names[i])].on;
    }
  }
  return finished;
}
