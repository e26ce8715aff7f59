#include "cli/runs.h"

#include "replay/mechanics.h"
#include "replay/proof.h"
#include "solve/hands.h"
#include "world/world_graph.h"

#include <stdlib.h>
#include <string.h>

CAUSE(unsteady, (const char *, from), (const char *, to), (int, count), (int, tries), (int, needed))
CAUSE(no_runs)
CAUSE(no_run_solves)

static bool holds(const script_t *script, const stage_t *stage, extras_t extras,
                  problems_t *problems) {
  proof_t proof;
  bool arrives = proof_play(&proof, script, stage, extras, problems);
  replay_free(&proof.replay);
  return arrives;
}

static int entrance_of(const script_t *script, const stage_t *stage) {
  return stage_find_entrance(stage, script->conditions.from);
}

// A solved room may play differently, so any run between the same two places will do, if it finds
// as much.
static bool holds_when_solved(const stage_t *stage, const solution_t *solution,
                              const script_t *script, problems_t *problems) {
  static problems_t ignored;
  uint64_t finds = world_graph_run_finds(script, stage);
  extras_t everything = {EVERY_ABILITY, ~stage_cutscene_flags(stage) & ~finds};
  for (int i = 0; i < solution->script_count; i++) {
    const script_t *other = &solution->scripts[i];
    if (other != script && entrance_of(other, stage) == entrance_of(script, stage) &&
        strcmp(other->to, script->to) == 0 && !(finds & ~world_graph_run_finds(other, stage)) &&
        !(other->conditions.abilities & ~script->conditions.abilities) &&
        holds(other, stage, everything, &ignored)) {
      return true;
    }
  }
  return holds(script, stage, everything, problems);
}

bool runs_hold_with_more(const stage_t *stage, const solution_t *solution, const script_t *script,
                         problems_t *problems) {
  return holds(script, stage, (extras_t){EVERY_ABILITY, 0}, problems) &&
         holds_when_solved(stage, solution, script, problems);
}

static bool stops_short(const stage_t *stage, const script_t *script) {
  int to = stage_find_thing(stage, script->to);
  kind_t kind = to == NONE ? KIND_EXIT : stage->things[to].kind;
  return kind == KIND_BENCH || kind == KIND_GATE || kind == KIND_CRACKED;
}

bool runs_pass(const stage_t *stage, const script_t *script) {
  static problems_t ignored;
  return holds(script, stage, (extras_t){0}, &ignored) &&
         hands_score(&UNSTEADY_HANDS, stage, script, &(course_t){0}) >= HUMAN_SUCCESSES;
}

static bool leaves_by_way_in(const stage_t *stage, const script_t *script) {
  int to = stage_find_thing(stage, script->to);
  if (to == NONE || stage->things[to].kind != KIND_EXIT) {
    return false;
  }
  arena_t scratch = {0};
  bool goes_back =
      goal_is_way_in(goal_of_stage(stage, entrance_of(script, stage), &scratch), 0, to);
  arena_free(&scratch);
  return goes_back;
}

void runs_note_end(cJSON *report, const stage_t *stage, const script_t *script,
                   const proof_t *proof) {
  cJSON_AddBoolToObject(report, "goesBack",
                        !proof->takes_something && leaves_by_way_in(stage, script));
  cJSON_AddBoolToObject(report, "stopsShort", stops_short(stage, script));
}

bool runs_are_a_sample(job_t *job, const stage_t *stage) {
  static problems_t ignored;
  world_t world;
  const char *path = job_path(job, job_folder_of(job, stage->file), "../world", ".json");
  bool is_listed = world_load(&world, path, &ignored) && names_have(world.samples, stage->id);
  world_free(&world);
  return is_listed;
}

static bool is_steady(job_t *job, const stage_t *stage, const script_t *script, cJSON *report) {
  int successes = hands_score(&UNSTEADY_HANDS, stage, script, &(course_t){0});
  cJSON_AddNumberToObject(report, "successes", successes);
  if (successes < HUMAN_SUCCESSES) {
    problems_add(&job->problems, stage->file, WHOLE_FILE,
                 cause_unsteady(stage->things[entrance_of(script, stage)].id, script->to, successes,
                                HUMAN_TRIES, HUMAN_SUCCESSES));
  }
  return successes >= HUMAN_SUCCESSES;
}

static void prove_run(job_t *job, const stage_t *stage, const solution_t *solution,
                      const script_t *script, proving_t how, cJSON *report) {
  int entrance = entrance_of(script, stage);
  cJSON_AddStringToObject(report, "from", entrance == NONE ? "" : stage->things[entrance].id);
  cJSON_AddStringToObject(report, "to", script->to);
  cJSON_AddItemToObject(report, "abilities",
                        json_of_choices(script->conditions.abilities, ABILITY_NAMES));
  proof_t proof;
  bool proved = proof_play(&proof, script, stage, (extras_t){0}, &job->problems) &&
                (how.is_sample || (runs_hold_with_more(stage, solution, script, &job->problems) &&
                                   is_steady(job, stage, script, report)));
  cJSON_AddBoolToObject(report, "proved", proved);
  runs_note_end(report, stage, script, &proof);
  cJSON_AddNumberToObject(report, "ticks", proof.replay.ticks);
  cJSON_AddItemToObject(report, "mechanics", json_of_choices(proof.mechanics, MECHANIC_NAMES));
  if (how.in_full && proved && !how.is_sample) {
    cJSON_AddNumberToObject(report, "looseSuccesses",
                            hands_score(&LOOSE_HANDS, stage, script, &(course_t){0}));
  }
  // Even of a run that fails, which a designer wants to see.
  if (how.in_full && proof.replay.ticks) {
    char *text = replay_write(&proof.replay);
    cJSON_AddRawToObject(report, "replay", text);
    free(text);
  }
  replay_free(&proof.replay);
}

cJSON *runs_prove(job_t *job, const stage_t *stage, const solution_t *solution, proving_t how) {
  cJSON *reports = cJSON_CreateArray();
  for (int i = 0; i < solution->script_count; i++) {
    prove_run(job, stage, solution, &solution->scripts[i], how, json_append_object(reports));
  }
  return reports;
}

void runs_need_a_way(job_t *job, const stage_t *stage, const char *file, const cJSON *reports) {
  const cJSON *report = NULL;
  cJSON_ArrayForEach (report, reports) {
    if (!cJSON_IsTrue(cJSON_GetObjectItem(report, "goesBack")) &&
        !cJSON_IsTrue(cJSON_GetObjectItem(report, "stopsShort"))) {
      return;
    }
  }
  arena_t scratch = {0};
  if (!reports->child) {
    problems_add(&job->problems, file, place_key(WHOLE_FILE, "runs"), cause_no_runs());
  } else if (goal_can_be_met(goal_of_stage(stage, stage_find_entrance(stage, NULL), &scratch))) {
    problems_add(&job->problems, file, place_key(WHOLE_FILE, "runs"), cause_no_run_solves());
  }
  arena_free(&scratch);
}
