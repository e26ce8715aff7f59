// A designer's report on each run of one room's solution.

#include "cli/inputs.h"
#include "cli/runs.h"
#include "solve/pilot.h"

#include <stdlib.h>

static int count_successes(const stage_t *stage, const script_t *script) {
  room_t *room = room_allocate(stage);
  course_t course = {stage, conditions_resolve(&script->conditions, stage),
                     stage_find_thing(stage, script->to), .spare = room_allocate(stage)};
  int successes = pilot_count_successes(&course, room, script->moves, script->move_count, 1, 0);
  free(course.spare);
  free(room);
  return successes;
}

static void examine(job_t *job, const stage_t *stage, const solution_t *solution) {
  cJSON *runs = cJSON_AddArrayToObject(job->answer, "runs");
  cJSON_AddNumberToObject(job->answer, "tries", HUMAN_TRIES);
  for (int run = 0; run < solution->script_count; run++) {
    const script_t *script = &solution->scripts[run];
    replay_t replay;
    cJSON *report = runs_prove(job, stage, solution, run, true, &replay);
    cJSON_AddItemToArray(runs, report);
    if (cJSON_IsTrue(cJSON_GetObjectItem(report, "proved"))) {
      cJSON_AddNumberToObject(report, "successes", count_successes(stage, script));
    }
    if (replay.ticks) { // even of a run that fails, which is when a designer wants to see it
      char *text = replay_write(&replay);
      cJSON_AddRawToObject(report, "replay", text);
      free(text);
    }
    replay_free(&replay);
  }
}

// The one named, or else the one that a campaign would keep for the stage.
static const char *find_solution(job_t *job, const stage_t *stage) {
  const char *named = job_text(job, "solution");
  const char *folder = job_path(job, job_folder_of(job, stage->file), "../solutions", "");
  const char *usual = job_path(job, folder, stage->id, ".json");
  if (!named && !file_exists(usual)) {
    problems_add(&job->problems, stage->file, "", "has no solution at %s; name one with --solution",
                 usual);
    return NULL;
  }
  return named ? named : usual;
}

void tool_prove(job_t *job) {
  stage_t *stage = input_load_stage(job, job_text(job, "file"));
  const char *path = stage ? find_solution(job, stage) : NULL;
  source_t source;
  solution_t solution;
  if (path && input_read(job, path, FORMAT_SOLUTION, &source) &&
      solution_parse(&solution, source, &job->problems)) {
    examine(job, stage, &solution);
    solution_free(&solution);
  }
  stage_free(stage);
}
