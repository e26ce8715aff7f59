// Puts a run that the solver has found into a solution file, beside those that it has.
#pragma once

#include "cli/tools.h"
#include "replay/solution.h"

// False, with a problem, unless the file is a valid solution of this stage. `path` may be NULL.
bool merge_can_take(job_t *job, const char *path, const stage_t *stage);

// The file's JSON with the run in it, for json_layout; or NULL, with a problem. The run replaces
// the moves of one that starts and ends alike, if they do all that it claims. Otherwise it is
// added.
cJSON *merge_run(job_t *job, const char *path, const stage_t *stage, const script_t *run);
