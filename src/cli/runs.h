// Examines the runs of one room's solution, for `check` and `prove`.
#pragma once

#include "cli/tools.h"
#include "replay/replay.h"
#include "replay/solution.h"

// Plays a run with exactly what it claims and then, for a room `in_world`, with more: the graph
// takes it that an ability or a flag never closes a way. The caller deletes the report, and
// frees the replay, which is of the first play whether or not that arrives.
cJSON *runs_prove(job_t *job, const stage_t *stage, const solution_t *solution, int run,
                  bool in_world, replay_t *replay);

// Searches for a way to do what the run does without `mechanic`, for a player who has `abilities`
// besides those of the run and of its room.
// Adds what happened to the answer's "shortcuts", and a problem if there is a way.
void runs_seek_shortcut(job_t *job, const stage_t *stage, const script_t *script, int abilities,
                        int mechanic);
