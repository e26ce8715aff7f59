#include "cli/check/campaign.h"

#include "cli/check/census.h"
#include "cli/check/graph.h"
#include "cli/check/map.h"
#include "cli/check/stage.h"
#include "cli/check/text.h"
#include "progress/achievements.h"

static void check_rooms(const checker_t *checker, names_t rooms, bool are_samples) {
  const char *folder = job_path(checker->job, checker->assets, "stages", "");
  for (int i = 0; i < rooms.count; i++) {
    const char *path = job_path(checker->job, folder, rooms.names[i], ".json");
    check_stage(checker, checker_read(checker->job, path, FORMAT_STAGE), rooms.names[i],
                are_samples);
  }
}

static void check_achievements(const checker_t *checker) {
  job_t *job = checker->job;
  const char *path = job_path(job, checker->assets, "achievements", ".json");
  achievements_t achievements = {0};
  if (file_exists(path) && achievements_load(&achievements, path, &job->problems)) {
    census_add(job, "achievements", achievements.count);
    for (int i = 0; i < achievements.count; i++) {
      check_text(checker, path, WHOLE_FILE, "achievement.", achievements.list[i].id);
      check_text(checker, path, WHOLE_FILE, "how.", achievements.list[i].id);
    }
  }
  achievements_free(&achievements);
}

static void check_whole(job_t *job, const char *assets) {
  world_folder_t campaign;
  if (world_folder_load(&campaign, job, assets)) {
    check_graph(&campaign, job);
    if (checker_seeks_shortcuts(job) && !job->problems.count) {
      check_shortcuts(&campaign, job);
    }
  }
  world_folder_free(&campaign);
}

void check_campaign(const checker_t *checker) {
  job_t *job = checker->job;
  check_languages_agree(checker);
  check_achievements(checker);
  world_t world;
  const char *file = job_path(job, checker->assets, "world", ".json");
  bool valid = world_load(&world, file, &job->problems);
  if (valid) {
    check_map(job, file, &world);
    check_file_uncut(checker, file);
  }
  job_flush_problems(job);
  for (int zone = 0; valid && zone < world.zone_count; zone++) {
    check_rooms(checker, world.zones[zone].rooms, false);
  }
  check_rooms(checker, valid ? world.samples : (names_t){0}, true);
  world_free(&world);
  if (cJSON_GetArraySize(cJSON_GetObjectItem(job->answer, "problems")) == *checker->remarks) {
    check_whole(job, checker->assets);
  }
}
