#include "cli/check/stage.h"

#include "cli/check/census.h"
#include "cli/check/exits.h"
#include "cli/check/flaws.h"
#include "cli/check/text.h"
#include "cli/runs.h"
#include "cli/search/shortcut.h"
#include "draw/scenery/scenery.h"
#include "replay/mechanics.h"

#include <string.h>

CAUSE(id_not_file_name, (const char *, id))

static void check_art(const checker_t *checker, const stage_t *stage) {
  job_t *job = checker->job;
  art_t art = {0};
  backdrop_t backdrop = {0};
  if (!file_exists(asset_path(checker->own_assets, "art/", stage->zone).text)) {
    problems_add(&job->problems, stage->file, place_key(WHOLE_FILE, "zone"),
                 cause_no_such_zone(stage->zone));
  } else if (art_load(&art, checker->own_assets, stage->zone, &job->problems)) {
    backdrop_prepare(&backdrop, stage, &art, &job->problems);
  }
  arena_free(&backdrop.arena);
  art_free(&art);
}

// A campaign's shortcuts are sought later, when its graph can say what a player may have.
static void check_solution(const checker_t *checker, const stage_t *stage, const char *path,
                           bool alone, bool is_sample) {
  job_t *job = checker->job;
  solution_t solution;
  if (!solution_load(&solution, path, &job->problems)) {
    return;
  }
  cJSON *reports = runs_prove(job, stage, &solution,
                              (proving_t){alone ? runs_are_a_sample(job, stage) : is_sample});
  for (const cJSON *report = reports->child; report && !is_sample; report = report->next) {
    census_count_run(job, stage, report);
  }
  int earlier_problems = job->problems.count;
  runs_need_a_way(job, stage, path, reports);
  *checker->remarks += job->problems.count - earlier_problems;
  cJSON_Delete(reports);
  check_file_uncut(checker, path);
  bool seeks = alone && checker_seeks_shortcuts(job) && !job->problems.count;
  for (int i = 0; seeks && i < solution.script_count; i++) {
    for (int mechanic = 0; MECHANIC_NAMES[mechanic]; mechanic++) {
      if (solution.scripts[i].about >> mechanic & 1) {
        shortcut_list(job, stage, &solution.scripts[i], 0, mechanic);
      }
    }
  }
  solution_free(&solution);
}

void check_stage(const checker_t *checker, source_t source, const char *id, bool is_sample) {
  job_t *job = checker->job;
  const char *path = source.name;
  stage_t *stage = source.text ? stage_parse_leniently(source, &job->problems) : NULL;
  census_add(job, "rooms", !is_sample);
  if (stage) {
    const char *solution =
        job_path(job, job_path(job, checker->assets, "solutions", ""), stage->id, ".json");
    if (!job->problems.count && !checker->pack &&
        (id || (checker->assets != checker->own_assets && file_exists(solution)))) {
      check_solution(checker, stage, solution, !id, is_sample);
    }
    if (!is_sample) {
      census_take(job, stage);
    }
    check_exits(checker, stage);
    check_prompts(checker, stage);
    check_flaws(checker, stage);
    check_uncut(checker, source);
    check_lines(checker, stage);
    check_art(checker, stage);
  }
  if (stage && id) {
    check_text(checker, path, place_key(WHOLE_FILE, "id"), "room.", id);
    check_text(checker, path, place_key(WHOLE_FILE, "zone"), "zone.", stage->zone);
    if (strcmp(stage->id, id) != 0) {
      problems_add(&job->problems, path, place_key(WHOLE_FILE, "id"), cause_id_not_file_name(id));
    }
  }
  stage_free(stage);
  job_flush_problems(job);
}
