// Shortcuts: ways to do what a run does without the thing that it is about. `check` lists the
// searches for them, and each is then a job of its own for the tool "shortcut".
#pragma once

#include "cli/tools.h"
#include "replay/solution.h"

// Adds to the answer's "shortcuts" the search for a way without `mechanic`, for a player who has
// `abilities` besides those of the run and of its room.
void shortcut_list(job_t *job, const stage_t *stage, const script_t *script, int abilities,
                   int mechanic);
