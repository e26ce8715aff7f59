// check: of a stage, a pack or a campaign.

#include "cli/check/campaign.h"
#include "cli/check/census.h"
#include "cli/check/stage.h"
#include "cli/check/text.h"

CAUSE(pack_room_unreached, (const char *, id))
CAUSE(pack_unsolvable)

static void check_pack(checker_t checker, source_t source) {
  problems_t *problems = &checker.job->problems;
  pack_t pack;
  if (!pack_parse(&pack, source, problems)) {
    return;
  }
  check_uncut(&checker, source);
  for (int i = 0; i < pack.ids.count; i++) {
    if (!(pack.goal->reached >> i & 1)) {
      problems_add(problems, pack.rooms[i].name, WHOLE_FILE,
                   cause_pack_room_unreached(pack.ids.names[i]));
    }
  }
  if (pack.ids.count > 1 && !goal_can_be_met(pack.goal)) {
    problems_add(problems, source.name, WHOLE_FILE, cause_pack_unsolvable());
  }
  checker.pack = &pack;
  for (int i = 0; i < pack.ids.count; i++) {
    check_stage(&checker, pack.rooms[i], NULL, false);
  }
  pack_free(&pack);
}

static void check_file(const checker_t *checker, const char *path) {
  source_t source = checker_read(checker->job, path, FORMAT_STAGE | FORMAT_PACK);
  if (source.text && format_is(source, FORMAT_PACK)) {
    check_pack(*checker, source);
  } else {
    check_stage(checker, source, NULL, false);
  }
}

void tool_check(job_t *job) {
  const char *file = job_text(job, "file");
  bool is_campaign = file_exists(job_path(job, file, "world", ".json"));
  const char *around = is_campaign ? file : job_path(job, job_folder_of(job, file), "..", "");
  checker_t checker = {job, job_text(job, "assets"), .remarks = &(int){0}};
  checker.media = media_load(checker.own_assets, &job->arena, &job->problems);
  checker.assets =
      file_exists(job_path(job, around, "world", ".json")) ? around : checker.own_assets;
  census_start(job);
  check_load_texts(&checker);
  job_flush_problems(job);
  if (is_campaign) {
    check_campaign(&checker);
  } else {
    check_file(&checker, file);
  }
  census_finish(job);
  for (int i = 0; i < LANGUAGE_COUNT; i++) {
    cJSON_Delete(checker.texts[i]);
  }
}
