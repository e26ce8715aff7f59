// Examines the runs of one room's solution, for `check` and `prove`.
#pragma once

#include "cli/tools.h"
#include "replay/solution.h"

// Plays a run with exactly what it claims, then with more: the world graph takes it that an
// ability or a flag never closes a way. Returns a report on it, for the caller to keep or delete.
cJSON *runs_prove(job_t *job, const stage_t *stage, const solution_t *solution, int run);

// Searches for a way to do what the run does without `mechanic`, for a player with `abilities`.
// Adds what happened to the answer's "shortcuts", and a problem if there is a way.
void runs_seek_shortcut(job_t *job, const stage_t *stage, const script_t *script, int abilities,
                        int mechanic);
