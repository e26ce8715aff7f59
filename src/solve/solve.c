#include "solve/solve.h"

#include "sim/player/gun.h"
#include "solve/archive.h"
#include "solve/propose.h"
#include "solve/smooth.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOVES_A_ROLLOUT = 14,
  SETBACKS_A_ROLLOUT = 6,
  GIVE_UP_CHANCE = 30,           // percent, each time it comes to rest with nothing new
  FIRST_ATTEMPT_TICKS = 6000000, // then it starts afresh, for longer, in case it was in a rut
  WAYPOINT_REACH = 2 * CELL,
  EXAM_SEED = 1000,
};

typedef struct {
  const solve_request_t *request;
  course_t course;
  archive_t archive;
  random_t random;
  room_t *rooms[1 + SHADOW_COUNT];
  room_t *before_move;
  int most_progress, exams;
  solve_result_t *trial;
  bool has_way; // the result holds one, if only a rough one
} search_t;

static bool goes_on(void *context) {
  const search_t *search = context;
  const int *counts = search->archive.counts;
  solve_progress_t progress = {counts[0] + counts[1] + counts[2], search->course.ticks,
                               search->most_progress};
  return search->request->goes_on(search->request->context, progress);
}

static vec_t lure(const search_t *search, int progress) {
  const solve_request_t *request = search->request;
  if (progress < request->waypoints.count) {
    return request->waypoints.points[progress];
  }
  int goal = request->goal;
  EACH_OF_KIND (exit, request->stage, KIND_EXIT) {
    goal = goal == NONE && goal_is_way_out(search->course.solving, 0, exit) ? exit : goal;
  }
  EACH_PRIZE (prize, request->stage) {
    goal = goal == NONE && !search->rooms[0]->things[prize].on ? prize : goal;
  }
  return rect_centre(request->stage->things[int_max(goal, 0)].box);
}

static int distance_to(const search_t *search, vec_t point) {
  const room_t *room = search->rooms[0];
  return vec_length(vec_sub(point, rect_centre(room->players[0].body.box)));
}

static int advance(const search_t *search, int progress) {
  path_t waypoints = search->request->waypoints;
  while (progress < waypoints.count &&
         distance_to(search, waypoints.points[progress]) <= WAYPOINT_REACH) {
    progress++;
  }
  return progress;
}

// Whether unsteady pilots, starting from the parent's shadows, fare as the exact one did.
static bool shadows_follow(search_t *search, const node_t *node, flight_t flight) {
  const stage_t *stage = search->course.stage;
  for (int i = 1; i <= SHADOW_COUNT; i++) {
    room_copy(search->rooms[i], node->parent->rooms[i], stage);
    person_t person = {{search->rooms[i]},
                       &UNSTEADY_HANDS,
                       (random_t)random_int(&search->random, 1, INT32_MAX - 1)};
    if (hands_play(&search->course, &person, node->moves, node->move_count) != flight ||
        (flight == FLIGHT_GOES_ON &&
         !archive_is_alike(stage, search->rooms[0], search->rooms[i]))) {
      return false;
    }
  }
  return true;
}

static const node_t *keep(search_t *search, int tier, node_t node) {
  for (int i = 0; i <= SHADOW_COUNT; i++) {
    node.rooms[i] = search->rooms[i];
  }
  node.distance = distance_to(search, lure(search, node.progress));
  search->most_progress = int_max(search->most_progress, node.progress);
  return archive_add(&search->archive, search->course.stage, tier, node);
}

// Names what the moves have come to, in `room`.
static void write_script(const course_t *course, const room_t *room, solve_result_t *way) {
  const stage_t *stage = course->stage;
  way->goal = course->goal == NONE ? room->exit : course->goal;
  int count = 0;
  for (int i = 0; i < stage->thing_count; i++) {
    bool is_taken = goal_has_taken(stage, room, i);
    if (is_taken && way->goal == NONE && room->things[i].changed_at == room->tick) {
      way->goal = i; // the last prize of a dead end
    } else if (is_taken && i != way->goal) {
      way->takes[count++] = stage->things[i].id;
    }
  }
  way->script = (script_t){{stage->things[course->start.entrance].id, course->start.abilities,
                            stage_flag_names(stage, course->start.flags, way->flags)},
                           way->goal == NONE ? "" : stage->things[way->goal].id,
                           way->moves,
                           way->move_count,
                           {way->takes, count}};
}

// Takes the trial for the result, if it passes both a test that it has not been fitted to and the
// one that every solution is put to.
static bool examine(search_t *search, solve_result_t *result) {
  course_t *course = &search->course;
  solve_result_t *way = search->trial;
  room_t *room = search->rooms[0];
  if (hands_count_successes(course, &UNSTEADY_HANDS, room, way->moves, way->move_count,
                            EXAM_SEED + (random_t)search->exams,
                            HUMAN_SUCCESSES) < HUMAN_SUCCESSES) {
    return false;
  }
  course_begin(course, room);
  pilot_t pilot = {room, .notes_mechanics = true};
  if (pilot_play(course, &pilot, way->moves, way->move_count) != FLIGHT_ARRIVED) {
    return false;
  }
  way->mechanics = pilot.mechanics;
  write_script(course, room, way);
  way->successes =
      way->goal == NONE ? 0 : hands_score(&UNSTEADY_HANDS, course->stage, &way->script, course);
  if (way->successes < HUMAN_SUCCESSES) {
    return false;
  }
  *result = *way;
  write_script(course, room, result);
  return true;
}

// The way to `last` is examined before it is smoothed too, to have something to show should the
// time run out.
static bool conclude(search_t *search, const node_t *last, solve_result_t *result) {
  solve_result_t *way = search->trial;
  for (const node_t *node = last; node->parent; node = node->parent) {
    memcpy(way->moves + node->parent->depth, node->moves, sizeof(move_t) * node->move_count);
  }
  way->move_count = last->depth;
  search->has_way = examine(search, result) || search->has_way;
  way->move_count = smooth_moves(&search->course, search->rooms[0], way->moves, last->depth);
  bool passes = examine(search, result);
  search->exams++;
  return passes;
}

static bool is_at_rest(const room_t *room) {
  return room->players[0].body.grounded && !room->players[0].body.velocity.x &&
         gun_is_idle(&room->players[0].gun);
}

// A few random moves on from a kept place. True if they end in a solution.
static bool roll_out(search_t *search, solve_result_t *result) {
  const stage_t *stage = search->course.stage;
  room_t *room = search->rooms[0];
  move_t moves[MOVES_A_ROLLOUT];
  const node_t *parent = archive_pick(&search->archive, &search->random);
  node_t node = {parent, moves, 0, parent->depth, parent->progress};
  room_copy(room, parent->rooms[0], stage);
  for (int setbacks = 0; node.move_count < MOVES_A_ROLLOUT && node.depth < SOLUTION_MAX_MOVES &&
                         setbacks < SETBACKS_A_ROLLOUT;) {
    move_t *move = &moves[node.move_count];
    *move = propose_move(stage, room, node.move_count ? move - 1 : NULL,
                         lure(search, node.progress), &search->random);
    room_copy(search->before_move, room, stage);
    flight_t flight = pilot_play(&search->course, &(pilot_t){.room = room}, move, 1);
    if (flight == FLIGHT_FAILED || room->tick == search->before_move->tick) {
      room_copy(room, search->before_move, stage);
      setbacks++;
      continue;
    }
    node.move_count++;
    node.depth++;
    node.progress = advance(search, node.progress);
    if (flight == FLIGHT_ARRIVED) {
      return shadows_follow(search, &node, flight) && conclude(search, &node, result);
    }
    int tier =
        is_at_rest(room) ? archive_novelty(&search->archive, stage, room, node.progress) : NONE;
    if (tier != NONE) {
      if (!shadows_follow(search, &node, flight)) {
        return false;
      }
      node = (node_t){keep(search, tier, node), moves, 0, node.depth, node.progress};
    } else if (is_at_rest(room) && node.move_count > 2 &&
               random_percent(&search->random, GIVE_UP_CHANCE)) {
      return false;
    }
  }
  return false;
}

static void start_afresh(search_t *search) {
  archive_open(&search->archive);
  for (int i = 0; i <= SHADOW_COUNT; i++) {
    course_begin(&search->course, search->rooms[i]);
  }
  keep(search, 0, (node_t){0});
}

static bool run(search_t *search, solve_result_t *result) {
  int64_t *ticks = &search->course.ticks;
  for (int64_t allowance = FIRST_ATTEMPT_TICKS; course_has_time(&search->course);
       allowance += allowance / 2) {
    start_afresh(search);
    for (int64_t end = *ticks + allowance; *ticks < end && course_has_time(&search->course);
         ++*ticks) {
      if (roll_out(search, result)) {
        return true;
      }
    }
  }
  return search->has_way;
}

bool solve(const solve_request_t *request, solve_result_t *result) {
  const stage_t *stage = request->stage;
  arena_t scratch = {0};
  search_t search = {request,
                     {stage, request->start, request->goal, request->forbidden,
                      room_allocate(stage),
                      .solving = goal_of_stage(stage, request->start.entrance, &scratch),
                      .origin = request->origin, .goes_on = goes_on, .context = &search},
                     .random = request->seed,
                     .before_move = room_allocate(stage),
                     .trial = ARENA_ARRAY(&scratch, solve_result_t, 1)};
  for (int i = 0; i <= SHADOW_COUNT; i++) {
    search.rooms[i] = room_allocate(stage);
  }
  bool found = run(&search, result);
  for (int i = 0; i <= SHADOW_COUNT; i++) {
    free(search.rooms[i]);
  }
  free(search.course.spare);
  free(search.before_move);
  arena_free(&search.archive.arena);
  arena_free(&scratch);
  return found;
}
