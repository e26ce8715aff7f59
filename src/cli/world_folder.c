#include "cli/world_folder.h"

#include "base/format.h"

CAUSE(not_a_campaign)
CAUSE(too_tangled)

bool world_folder_load(world_folder_t *campaign, job_t *job, const char *folder) {
  *campaign = (world_folder_t){job_path(job, folder, "world", ".json")};
  source_t source;
  if (source_read(&source, folder, &job->arena, ARENA_ARRAY(&job->arena, problems_t, 1))) {
    if (format_check(source, FORMAT_WORLD, &job->problems)) {
      problems_add(&job->problems, folder, WHOLE_FILE, cause_not_a_campaign());
    }
    return false;
  }
  if (!world_load(&campaign->world, campaign->file, &job->problems)) {
    return false;
  }
  world_graph_start(&campaign->world_graph, &campaign->world);
  return world_graph_load_rest(&campaign->world_graph, folder, &job->problems);
}

void world_folder_free(world_folder_t *campaign) {
  world_graph_free(&campaign->world_graph);
  world_free(&campaign->world);
}

bool world_folder_trusts(const world_folder_t *campaign, job_t *job, bool tangled) {
  if (tangled) {
    problems_add(&job->problems, campaign->file, WHOLE_FILE, cause_too_tangled());
  }
  return !tangled;
}
