// solve: a way across a room, as a verified replay and as a solution.

#include "base/layout.h"
#include "cli/runs.h"
#include "cli/search/crew.h"
#include "cli/search/merge.h"
#include "replay/mechanics.h"
#include "replay/proof.h"

CAUSE(way_unverified)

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
static void answer_found(job_t *job, const solve_result_t *result) {
  const stage_t *stage = job->stage;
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

void tool_solve(job_t *job) {
  order_t *order = order_read(job);
  if (order && merge_can_take(job, job_text(job, "into"), job->stage) &&
      order_choose_goal(job, order)) {
    crew_begin(job, order, answer_found);
  }
}
