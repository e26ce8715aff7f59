#include "cli/search/merge.h"

#include "cli/inputs.h"
#include "cli/runs.h"

#include <string.h>

CAUSE(left_as_it_is)
CAUSE(solution_of_other_stage, (const char *, found), (const char *, wanted))
CAUSE(runs_full, (int, limit))

static bool load(job_t *job, const char *path, const stage_t *stage, source_t *source,
                 solution_t *solution) {
  if (!input_read(job, path, FORMAT_SOLUTION, source) ||
      !solution_parse(solution, *source, &job->problems)) {
    problems_add(&job->problems, path, WHOLE_FILE, cause_left_as_it_is());
    return false;
  }
  if (strcmp(solution->stage_id, stage->id) != 0) {
    problems_add(&job->problems, path, place_key(WHOLE_FILE, "stage"),
                 cause_solution_of_other_stage(solution->stage_id, stage->id));
    solution_free(solution);
    return false;
  }
  return true;
}

bool merge_can_take(job_t *job, const char *path, const stage_t *stage) {
  source_t source;
  solution_t solution = {0};
  bool can_take = !path || load(job, path, stage, &source, &solution);
  solution_free(&solution);
  return can_take;
}

static bool can_replace(const stage_t *stage, const script_t *run, script_t old) {
  room_start_t start = conditions_resolve(&run->conditions, stage);
  room_start_t old_start = conditions_resolve(&old.conditions, stage);
  old.moves = run->moves;
  old.move_count = run->move_count;
  return start.entrance == old_start.entrance && start.abilities == old_start.abilities &&
         start.flags == old_start.flags && strcmp(run->to, old.to) == 0 && runs_pass(stage, &old);
}

// Of several, the one that claims the most.
static int run_to_replace(const stage_t *stage, const solution_t *solution, const script_t *run) {
  int best = NONE;
  for (int i = 0; i < solution->script_count; i++) {
    const script_t *old = &solution->scripts[i];
    if ((best == NONE || old->takes.count > solution->scripts[best].takes.count) &&
        can_replace(stage, run, *old)) {
      best = i;
    }
  }
  return best;
}

cJSON *merge_run(job_t *job, const char *path, const stage_t *stage, const script_t *run) {
  source_t source;
  solution_t solution;
  if (!path) {
    return solution_write(stage->id, run);
  }
  if (!load(job, path, stage, &source, &solution)) {
    return NULL;
  }
  int replaced = run_to_replace(stage, &solution, run);
  bool is_full = solution.script_count == SOLUTION_MAX_RUNS;
  solution_free(&solution);
  if (replaced == NONE && is_full) {
    problems_add(&job->problems, path, place_key(WHOLE_FILE, "runs"),
                 cause_runs_full(SOLUTION_MAX_RUNS));
    return NULL;
  }
  cJSON *file = cJSON_Parse(source.text);
  cJSON *alone = solution_write(stage->id, run);
  cJSON *runs = cJSON_GetObjectItem(file, "runs");
  cJSON *found = cJSON_GetObjectItem(alone, "runs");
  if (replaced == NONE) {
    cJSON_AddItemToArray(runs, cJSON_DetachItemFromArray(found, 0));
  } else {
    cJSON_ReplaceItemInObject(cJSON_GetArrayItem(runs, replaced), "moves",
                              cJSON_DetachItemFromObject(found->child, "moves"));
  }
  cJSON_Delete(alone);
  return file;
}
