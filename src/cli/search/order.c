#include "cli/search/order.h"

#include "cli/inputs.h"
#include "replay/mechanics.h"

#include <stdio.h>
#include <stdlib.h>

CAUSE(ending_without_trigger)
CAUSE(nothing_to_search_for)
CAUSE(no_such_goal, (const char *, id))
CAUSE(named_goal_held, (const char *, id))
CAUSE(no_such_entrance, (const char *, id))
CAUSE(no_such_flag, (const char *, name))
CAUSE(waypoint_outside, (int, columns), (int, rows), (int, number))

typedef struct {
  const char *from, *to;
  int abilities, without, seed, hundredths;
  path_t waypoints;
  names_t flags;
} options_t;

static const field_t OPTION_FIELDS[] = {
    FIELD(options_t, from, "--from", NAME, ),
    FIELD(options_t, to, "--to", NAME, ),
    FIELD(options_t, abilities, "--abilities", CHOICES, .choices = ABILITY_NAMES),
    FIELD(options_t, flags, "--flags", NAMES, ),
    FIELD(options_t, without, "--without", CHOICES, .choices = MECHANIC_NAMES),
    FIELD(options_t, waypoints, "--waypoint", PATH, ),
    FIELD(options_t, hundredths, "--seconds", PERCENT, .min = 1, .max = 100 * 86400),
    FIELD(options_t, seed, "--seed", INT, .max = INT32_MAX),
    {0},
};

static void report_progress(const order_t *order, double elapsed, solve_progress_t progress) {
  int waypoints = order->request.waypoints.count;
  if (order->is_for_page) {
    fprintf(stderr, "{\"seconds\":%.0f,\"places\":%d}\n", elapsed, progress.places);
    return;
  }
  fprintf(stderr, "%s: searching, %.0f s of %g: %d places kept", order->request.stage->file,
          elapsed, order->limit, progress.places);
  if (waypoints) {
    fprintf(stderr, ", %d of %d waypoints", progress.waypoints, waypoints);
  }
  fputc('\n', stderr);
}

static bool goes_on(void *context, solve_progress_t progress) {
  order_t *order = context;
  double elapsed = seconds_now() - order->started;
  if (elapsed >= order->next_report && !order->is_quiet) {
    order->next_report += elapsed < 5 ? 1 : 5;
    report_progress(order, elapsed, progress);
  }
  return elapsed < order->limit;
}

static bool can_be_goal(const stage_t *stage, int thing) {
  kind_t kind = stage->things[thing].kind;
  return kind == KIND_EXIT || kind_has(kind, IS_PRIZE) || kind == KIND_BENCH || kind == KIND_GATE ||
         kind == KIND_CRACKED || stage_thing_ends_game(stage, thing);
}

// Whatever solves the room. An ending has to be named, and is sought only where no exit will do.
static bool choose_usual_goal(job_t *job, solve_request_t *request) {
  const stage_t *stage = request->stage;
  const goal_t *goal = goal_of_stage(stage, request->start.entrance, &job->arena);
  room_t *room = room_allocate(stage);
  course_begin(&(course_t){stage, request->start, .origin = request->origin}, room);
  prizes_t prizes = goal_count_prizes(stage, room);
  free(room);
  if (goal->has_way_out || (goal_is_dead_end(goal) && prizes.left)) {
    return true;
  }
  EACH_OF_KIND (trigger, stage, KIND_TRIGGER) {
    if (stage_thing_ends_game(stage, trigger)) {
      request->goal = trigger;
      return true;
    }
  }
  problems_add(&job->problems, stage->file, WHOLE_FILE,
               goal->has_ending ? cause_ending_without_trigger() : cause_nothing_to_search_for());
  return false;
}

static bool is_held(const solve_request_t *request) {
  room_t *room = room_allocate(request->stage);
  room_start(room, request->stage, request->start);
  bool held = controller_has_reached(room, request->goal);
  free(room);
  return held;
}

static bool choose_named_goal(job_t *job, const char *to, solve_request_t *request) {
  const stage_t *stage = request->stage;
  request->goal = stage_find_thing(stage, to);
  if (request->goal == NONE || !can_be_goal(stage, request->goal)) {
    problems_add(&job->problems, stage->file, WHOLE_FILE, cause_no_such_goal(to));
    return false;
  }
  if (is_held(request)) {
    problems_add(&job->problems, stage->file, WHOLE_FILE, cause_named_goal_held(to));
    return false;
  }
  return true;
}

bool order_choose_goal(job_t *job, order_t *order) {
  return order->to ? choose_named_goal(job, order->to, &order->request)
                   : choose_usual_goal(job, &order->request);
}

// A slip in one of these would otherwise change the search without a word.
static bool options_fit(job_t *job, const stage_t *stage, const options_t *options) {
  if (stage_find_entrance(stage, options->from) == NONE) {
    problems_add(&job->problems, stage->file, WHOLE_FILE, cause_no_such_entrance(options->from));
  }
  for (int i = 0; i < options->flags.count; i++) {
    if (!stage_flag_bits(stage, (names_t){&options->flags.names[i], 1})) {
      problems_add(&job->problems, stage->file, WHOLE_FILE,
                   cause_no_such_flag(options->flags.names[i]));
    }
  }
  for (int i = 0; i < options->waypoints.count; i++) {
    if (!rect_contains(rect_grown(stage->bounds, 1, 1), options->waypoints.points[i])) {
      problems_add(&job->problems, stage->file, WHOLE_FILE,
                   cause_waypoint_outside(stage->columns, stage->rows, i + 1));
    }
  }
  return !job->problems.count;
}

order_t *order_read(job_t *job) {
  options_t options = {.abilities = NONE, .seed = 1, .hundredths = 30 * 100};
  if (!job_read_options(job, OPTION_FIELDS, &options)) {
    return NULL;
  }
  const stage_t *stage = job->stage = input_load_stage(job, job_text(job, "file"));
  if (!stage || !options_fit(job, stage, &options)) {
    return NULL;
  }
  int abilities = options.abilities == NONE ? stage->abilities : options.abilities;
  room_start_t start = {stage_find_entrance(stage, options.from),
                        mechanics_withhold(abilities, options.without),
                        stage_flag_bits(stage, options.flags)};
  order_t *order = ARENA_ARRAY(&job->arena, order_t, 1);
  order->request = (solve_request_t){
      stage,   start, NONE, options.without, options.waypoints, (random_t)options.seed,
      goes_on, order};
  order->to = options.to;
  order->started = seconds_now();
  order->limit = options.hundredths / 100.0;
  order->next_report = 1;
  order->is_quiet = cJSON_HasObjectItem(job->request, "isScout");
  order->is_for_page = cJSON_HasObjectItem(job->request, "isForPage");
  return order;
}
