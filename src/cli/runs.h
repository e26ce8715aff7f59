// Examines the runs of one room's solution, for `check` and `prove`.
#pragma once

#include "cli/tools.h"
#include "replay/proof.h"
#include "replay/solution.h"

// Whether the run does what it says, exactly and in unsteady hands.
bool runs_pass(const stage_t *stage, const script_t *script);

typedef struct {
  bool is_sample;
  bool in_full; // each report also has the run's replay, and its score in loose hands
} proving_t;

// Whether the stage lies in a campaign that lists it among its samples.
bool runs_are_a_sample(job_t *job, const stage_t *stage);

// The one judgement of a solution, for `check` and `prove`. Each run has to pass, and to hold with
// more than it claims: the graph takes it that an ability or a flag never closes a way. A sample is
// in no graph, and is only played as written. Gives a report for each, which the caller deletes.
cJSON *runs_prove(job_t *job, const stage_t *stage, const solution_t *solution, proving_t how);

// Adds a problem if the solution has no run, or none that does more than walk back out.
void runs_need_a_way(job_t *job, const stage_t *stage, const char *file, const cJSON *reports);

// Whether it arrives with every ability, and it or another of the solution's with every flag too.
bool runs_hold_with_more(const stage_t *stage, const solution_t *solution, const script_t *script,
                         problems_t *problems);

// Adds "goesBack", if it only leaves by the way in, and "stopsShort", if its goal is only a step on
// the way.
void runs_note_end(cJSON *report, const stage_t *stage, const script_t *script,
                   const proof_t *proof);
