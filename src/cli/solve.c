#include "solve/solve.h"

#include "base/layout.h"
#include "cli/inputs.h"
#include "cli/merge.h"
#include "cli/runs.h"
#include "replay/mechanics.h"
#include "replay/proof.h"

#include <stdio.h>
#include <stdlib.h>

CAUSE(ending_without_trigger)
CAUSE(nothing_to_search_for)
CAUSE(no_such_goal, (const char *, id))
CAUSE(named_goal_held, (const char *, id))
CAUSE(no_such_entrance, (const char *, id))
CAUSE(no_such_flag, (const char *, name))
CAUSE(waypoint_outside, (int, columns), (int, rows), (int, number))
CAUSE(way_unverified)

typedef struct {
  const char *file;
  double started, limit, next_report;
  int waypoint_count;
  bool is_for_page; // which reads the progress as JSON
} stopwatch_t;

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

static void report_progress(const stopwatch_t *watch, double elapsed, solve_progress_t progress) {
  if (watch->is_for_page) {
    fprintf(stderr, "{\"seconds\":%.0f,\"places\":%d}\n", elapsed, progress.places);
    return;
  }
  fprintf(stderr, "%s: searching, %.0f s of %g: %d places kept, %.1f million ticks", watch->file,
          elapsed, watch->limit, progress.places, (double)progress.ticks / 1e6);
  if (watch->waypoint_count) {
    fprintf(stderr, ", %d of %d waypoints", progress.waypoints, watch->waypoint_count);
  }
  fputc('\n', stderr);
}

static bool goes_on(void *context, solve_progress_t progress) {
  stopwatch_t *watch = context;
  double elapsed = seconds_now() - watch->started;
  if (elapsed >= watch->next_report) {
    watch->next_report += elapsed < 5 ? 1 : 5;
    report_progress(watch, elapsed, progress);
  }
  return elapsed < watch->limit;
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
  room_start(room, stage, request->start);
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

// The search had only what the player starts with, and `prove` asks for more.
static void note_whether_it_holds(job_t *job, const stage_t *stage, const script_t *script) {
  static problems_t ignored;
  solution_t solution;
  const char *text = cJSON_GetObjectItem(job->answer, "solution")->valuestring;
  if (solution_parse(&solution, source_of_text("", text), &ignored)) {
    cJSON_AddBoolToObject(job->answer, "holdsWithMore",
                          runs_hold_with_more(stage, &solution, script, &ignored));
    solution_free(&solution);
  }
}

// Records the solution through the ordinary controller, and verifies the replay as it was written.
static void answer_found(job_t *job, const solve_request_t *request, const solve_result_t *result) {
  const stage_t *stage = request->stage;
  script_t script = result->script;
  proof_t proof;
  replay_t reread = {0};
  if (proof_play(&proof, &script, stage, (extras_t){0}, &job->problems)) {
    job_answer_text(job, "replay", replay_write(&proof.replay));
    source_t written =
        source_of_text("replay", cJSON_GetObjectItem(job->answer, "replay")->valuestring);
    if (!replay_parse(&reread, written, &job->problems) ||
        replay_verify(&reread, stage).verdict != REPLAY_VERIFIED) {
      problems_add(&job->problems, stage->file, WHOLE_FILE, cause_way_unverified());
    }
    cJSON *solution = merge_run(job, job_text(job, "into"), stage, &script);
    if (solution) {
      job_answer_text(job, "solution", json_layout(solution));
      note_whether_it_holds(job, stage, &script);
    }
    runs_note_end(job->answer, stage, &script, &proof);
    cJSON_AddStringToObject(job->answer, "to", script.to);
    cJSON_AddNumberToObject(job->answer, "moves", script.move_count);
    cJSON_AddNumberToObject(job->answer, "ticks", proof.replay.ticks);
    cJSON_AddNumberToObject(job->answer, "successes", result->successes);
    cJSON_AddNumberToObject(job->answer, "tries", HUMAN_TRIES);
    cJSON_AddItemToObject(job->answer, "mechanics",
                          json_of_choices(result->mechanics, MECHANIC_NAMES));
  }
  replay_free(&proof.replay);
  replay_free(&reread);
}

static void search(job_t *job, const stage_t *stage, const options_t *options) {
  stopwatch_t watch = {stage->file,
                       seconds_now(),
                       options->hundredths / 100.0,
                       1,
                       options->waypoints.count,
                       cJSON_HasObjectItem(job->request, "isForPage")};
  int abilities = options->abilities == NONE ? stage->abilities : options->abilities;

  solve_request_t request = {stage,
                             {stage_find_entrance(stage, options->from),
                              mechanics_withhold(abilities, options->without),
                              stage_flag_bits(stage, options->flags)},
                             NONE,
                             options->without,
                             options->waypoints,
                             (random_t)options->seed,
                             goes_on,
                             &watch};
  if (!(options->to ? choose_named_goal(job, options->to, &request)
                    : choose_usual_goal(job, &request))) {
    return;
  }
  solve_result_t *result = ARENA_ARRAY(&job->arena, solve_result_t, 1);
  bool found = solve(&request, result);
  cJSON_AddBoolToObject(job->answer, "found", found);
  cJSON_AddNumberToObject(job->answer, "seconds", seconds_now() - watch.started);
  if (found) {
    answer_found(job, &request, result);
  }
}

void tool_solve(job_t *job) {
  options_t options = {.abilities = NONE, .seed = 1, .hundredths = 30 * 100};
  if (!job_read_options(job, OPTION_FIELDS, &options)) {
    return;
  }
  stage_t *stage = input_load_stage(job, job_text(job, "file"));
  if (stage && options_fit(job, stage, &options) &&
      merge_can_take(job, job_text(job, "into"), stage)) {
    search(job, stage, &options);
  }
  stage_free(stage);
}
