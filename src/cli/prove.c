// A designer's report on each run of one room's solution.

#include "cli/runs.h"
#include "replay/proof.h"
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

// Even of a run that fails, since that is when a designer wants to see where it went.
static void add_replay(cJSON *report, const stage_t *stage, const script_t *script) {
  static problems_t ignored;
  proof_t proof;
  proof_play(&proof, script, stage, (extras_t){0}, &ignored);
  if (proof.replay.ticks) {
    char *text = replay_write(&proof.replay);
    cJSON_AddRawToObject(report, "replay", text);
    free(text);
  }
  replay_free(&proof.replay);
}

static void examine(job_t *job, const stage_t *stage, const solution_t *solution) {
  cJSON *runs = cJSON_AddArrayToObject(job->answer, "runs");
  cJSON_AddNumberToObject(job->answer, "tries", HUMAN_TRIES);
  for (int run = 0; run < solution->script_count; run++) {
    const script_t *script = &solution->scripts[run];
    cJSON *report = runs_prove(job, stage, solution, run, true);
    cJSON_AddItemToArray(runs, report);
    if (cJSON_IsTrue(cJSON_GetObjectItem(report, "proved"))) {
      cJSON_AddNumberToObject(report, "successes", count_successes(stage, script));
    }
    add_replay(report, stage, script);
  }
}

void tool_prove(job_t *job) {
  stage_t *stage = stage_load(job_text(job, "file"), &job->problems);
  const char *path = job_text(job, "solution");
  if (stage && !path) {
    const char *folder = job_path(job, job_folder_of(job, stage->file), "../solutions", "");
    path = job_path(job, folder, stage->id, ".json");
  }
  solution_t solution;
  if (stage && solution_load(&solution, path, &job->problems)) {
    examine(job, stage, &solution);
    solution_free(&solution);
  }
  stage_free(stage);
}
