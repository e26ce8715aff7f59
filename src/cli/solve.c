#include "solve/solve.h"

#include "base/layout.h"
#include "cli/inputs.h"
#include "replay/mechanics.h"
#include "replay/proof.h"

#include <stdio.h>

typedef struct {
  const char *file;
  double started, limit, next_report;
  int waypoint_count;
  solve_progress_t progress;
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

static bool goes_on(void *context, solve_progress_t progress) {
  stopwatch_t *watch = context;
  double elapsed = seconds_now() - watch->started;
  watch->progress = progress;
  if (elapsed >= watch->next_report) {
    watch->next_report += elapsed < 5 ? 1 : 5;
    fprintf(stderr, "%s: searching, %.0f s of %g: %d places kept, %.1f million ticks", watch->file,
            elapsed, watch->limit, progress.places, (double)progress.ticks / 1e6);
    if (watch->waypoint_count) {
      fprintf(stderr, ", %d of %d waypoints", progress.waypoints, watch->waypoint_count);
    }
    fputc('\n', stderr);
  }
  return elapsed < watch->limit;
}

static bool is_usual_goal(const stage_t *stage, int thing) {
  kind_t kind = stage->things[thing].kind;
  return kind == KIND_EXIT || kind == KIND_PICKUP || kind == KIND_ERRATUM || kind == KIND_LAMP ||
         stage_thing_ends_game(stage, thing);
}

static bool can_be_goal(const stage_t *stage, int thing) {
  kind_t kind = stage->things[thing].kind;
  return is_usual_goal(stage, thing) || kind == KIND_BENCH || kind == KIND_GATE ||
         kind == KIND_CRACKED;
}

// Any other exit if there is one, or else the first prize or ending.
static bool choose_usual_goal(job_t *job, solve_request_t *request) {
  const stage_t *stage = request->stage;
  for (int i = 0; i < stage->thing_count; i++) {
    if (i != request->start.entrance && is_usual_goal(stage, i)) {
      request->goal = stage->things[i].kind == KIND_EXIT ? NONE : i;
      return true;
    }
  }
  problems_add(&job->problems, stage->file, "",
               "has no exit, prize or ending to search for, but the way in");
  return false;
}

static bool choose_named_goal(job_t *job, const char *to, solve_request_t *request) {
  const stage_t *stage = request->stage;
  request->goal = stage_find_thing(stage, to);
  if (request->goal == NONE || !can_be_goal(stage, request->goal)) {
    problems_add(&job->problems, stage->file, "",
                 "has no exit, prize, bench, gate, cracked wall or ending called %s", to);
    return false;
  }
  return true;
}

// A slip in one of these would otherwise change the search without a word.
static bool options_fit(job_t *job, const stage_t *stage, const options_t *options) {
  if (stage_find_entrance(stage, options->from) == NONE) {
    problems_add(&job->problems, stage->file, "", "has no entrance called %s", options->from);
  }
  for (int i = 0; i < options->flags.count; i++) {
    if (!stage_flag_bits(stage, (names_t){&options->flags.names[i], 1})) {
      problems_add(&job->problems, stage->file, "", "uses no flag called %s",
                   options->flags.names[i]);
    }
  }
  for (int i = 0; i < options->waypoints.count; i++) {
    if (!rect_contains(rect_grown(stage->bounds, 1, 1), options->waypoints.points[i])) {
      problems_add(&job->problems, stage->file, "",
                   "is %d x %d cells, so waypoint %d is outside it", stage->columns, stage->rows,
                   i + 1);
    }
  }
  return !job->problems.count;
}

// Records the solution through the ordinary controller, and verifies the replay as it was written.
static void answer_found(job_t *job, const solve_request_t *request, const solve_result_t *result) {
  const stage_t *stage = request->stage;
  const char *flags[STAGE_MAX_FLAGS];
  script_t script = {{stage->things[request->start.entrance].id, request->start.abilities,
                      stage_flag_names(stage, request->start.flags, flags)},
                     stage->things[result->goal].id,
                     result->moves,
                     result->move_count};
  proof_t proof;
  replay_t reread = {0};
  if (proof_play(&proof, &script, stage, (extras_t){0}, &job->problems)) {
    job_answer_text(job, "replay", replay_write(&proof.replay));
    source_t written =
        source_of_text("replay", cJSON_GetObjectItem(job->answer, "replay")->valuestring);
    if (!replay_parse(&reread, written, &job->problems) ||
        replay_verify(&reread, stage).verdict != REPLAY_VERIFIED) {
      problems_add(&job->problems, stage->file, "",
                   "a way was found, but its replay did not verify");
    }
    job_answer_text(job, "solution", json_layout(solution_write(stage->id, &script)));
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
  stopwatch_t watch = {stage->file, seconds_now(), options->hundredths / 100.0, 1,
                       options->waypoints.count};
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
  if (stage && options_fit(job, stage, &options)) {
    search(job, stage, &options);
  }
  stage_free(stage);
}
