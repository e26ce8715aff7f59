// Reads the files that a tool is given, and says so plainly when one is of the wrong kind.
#pragma once

#include "base/format.h"
#include "cli/tools.h"
#include "stage/stage.h"

// Into the job's arena. False, with a problem, if it is not UTF-8 or is of another format.
// A request that has "text" gives that for its "file".
bool input_read(job_t *job, const char *path, format_t wanted, source_t *source);

// NULL, with a problem, if it is invalid.
stage_t *input_load_stage(job_t *job, const char *path);
