// What `check --json` counts in a campaign.
#pragma once

#include "cli/tools.h"
#include "stage/stage.h"

void census_start(job_t *job);
void census_finish(job_t *job);
void census_add(job_t *job, const char *key, int more);

// Its kinds of thing and terrain, its lines, bosses and endings.
void census_take(job_t *job, const stage_t *stage);

// What runs_prove reported.
void census_count_run(job_t *job, const stage_t *stage, const cJSON *report);
