// Tells what was wrong with a replay.
#pragma once

#include "cli/tools.h"
#include "replay/replay.h"

// Adds a problem unless it was verified.
void replay_report(job_t *job, const replay_t *replay, const stage_t *stage,
                   replay_result_t result);
