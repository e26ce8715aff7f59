#include "solve/solve.h"

#include "base/layout.h"
#include "cli/tools.h"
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

static bool can_be_goal(kind_t kind) {
  return kind == KIND_EXIT || kind == KIND_PICKUP || kind == KIND_ERRATUM || kind == KIND_LAMP ||
         kind == KIND_BENCH || kind == KIND_GATE || kind == KIND_CRACKED;
}

// Any other exit if there is one, or else the first prize.
static bool choose_goal(job_t *job, const char *to, solve_request_t *request) {
  const stage_t *stage = request->stage;
  int goal = to ? stage_find_thing(stage, to) : NONE;
  for (int i = stage->thing_count - 1; i >= 0 && !to; i--) {
    kind_t kind = stage->things[i].kind;
    goal =
        can_be_goal(kind) && kind != KIND_BENCH && kind <= KIND_LAMP && i != request->start.entrance
            ? i
            : goal;
  }
  if (goal == NONE || !can_be_goal(stage->things[goal].kind)) {
    problems_add(&job->problems, stage->file, "", "has no exit or pickup %s%s to search for",
                 to ? "called " : "but the way in", to ? to : "");
    return false;
  }
  request->goal = !to && stage->things[goal].kind == KIND_EXIT ? NONE : goal;
  return true;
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
  if (request.start.entrance == NONE) {
    problems_add(&job->problems, stage->file, "", "has no entrance called %s", options->from);
    return;
  }
  if (!choose_goal(job, options->to, &request)) {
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
  stage_t *stage = stage_load(job_text(job, "file"), &job->problems);
  if (stage) {
    search(job, stage, &options);
  }
  stage_free(stage);
}
