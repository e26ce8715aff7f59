
#include "cli/replay.h"

#include "cli/inputs.h"

CAUSE(replay_needs_stage, (const char *, id))
CAUSE(other_rules, (int, recorded), (int, current))
CAUSE(diverges, (int, tick))
CAUSE(diverges_in_other_stage, (int, tick), (const char *, stage))
CAUSE(stage_changed, (const char *, stage))

// The one named, or else one of the replay's stage's name beside it or in the campaign.
static stage_t *find_stage(job_t *job, const replay_t *replay) {
  const char *file = job_text(job, "file");
  const char *path = job_text(job, "stage");
  const char *beside = job_path(job, job_folder_of(job, file), replay->stage_id, ".json");
  stage_t *stage = path ? NULL : stage_load(beside, ARENA_ARRAY(&job->arena, problems_t, 1));
  path = path ? path
              : job_path(job, job_path(job, job_text(job, "assets"), "stages", ""),
                         replay->stage_id, ".json");
  if (!stage && !job_text(job, "stage") && !file_exists(path)) {
    problems_add(&job->problems, file, place_key(WHOLE_FILE, "stage"),
                 cause_replay_needs_stage(replay->stage_id));
    return NULL;
  }
  return stage ? stage : input_load_stage(job, path);
}

void replay_report(job_t *job, const replay_t *replay, const stage_t *stage,
                   replay_result_t result) {
  const char *file = job_text(job, "file");
  problems_t *problems = &job->problems;
  if (result.verdict == REPLAY_OTHER_RULES) {
    problems_add(problems, file, place_key(WHOLE_FILE, "rules"),
                 cause_other_rules(replay->rules, RULES_VERSION));
  } else if (result.verdict == REPLAY_DIVERGED) {
    problems_add(problems, file, WHOLE_FILE, cause_diverges(result.tick));
  } else if (result.verdict == REPLAY_OTHER_STAGE && result.tick) {
    problems_add(problems, file, WHOLE_FILE,
                 cause_diverges_in_other_stage(result.tick, stage->file));
  } else if (result.verdict == REPLAY_OTHER_STAGE) {
    problems_add(problems, file, WHOLE_FILE, cause_stage_changed(stage->file));
  }
}

void tool_replay(job_t *job) {
  source_t source;
  replay_t replay;
  if (!input_read(job, job_text(job, "file"), FORMAT_REPLAY, &source) ||
      !replay_parse(&replay, source, &job->problems)) {
    return;
  }
  stage_t *stage = find_stage(job, &replay);
  if (stage) {
    replay_result_t result = replay_verify(&replay, stage);
    replay_report(job, &replay, stage, result);
    cJSON_AddStringToObject(job->answer, "stage", stage->id);
    cJSON_AddNumberToObject(job->answer, "ticks", replay.ticks);
    if (result.verdict != REPLAY_VERIFIED && result.tick) {
      cJSON_AddNumberToObject(job->answer, "divergesAt", result.tick);
    }
    if (result.exit != NONE) {
      cJSON_AddStringToObject(job->answer, "exit", stage->things[result.exit].id);
    }
  }
  stage_free(stage);
  replay_free(&replay);
}
