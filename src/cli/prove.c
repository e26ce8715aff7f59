// A designer's report on each run of one room's solution.

#include "cli/inputs.h"
#include "cli/runs.h"
#include "solve/hands.h"

CAUSE(no_solution, (const char *, path))

// The one named, or else the one that a campaign would keep for the stage.
static const char *find_solution(job_t *job, const stage_t *stage) {
  const char *named = job_text(job, "solution");
  const char *folder = job_path(job, job_folder_of(job, stage->file), "../solutions", "");
  const char *usual = job_path(job, folder, stage->id, ".json");
  if (!named && !file_exists(usual)) {
    problems_add(&job->problems, stage->file, WHOLE_FILE, cause_no_solution(usual));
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
    cJSON *reports =
        runs_prove(job, stage, &solution, (proving_t){runs_are_a_sample(job, stage), true});
    cJSON_AddItemToObject(job->answer, "runs", reports);
    cJSON_AddNumberToObject(job->answer, "tries", HUMAN_TRIES);
    runs_need_a_way(job, stage, path, reports);
    solution_free(&solution);
  }
  stage_free(stage);
}
