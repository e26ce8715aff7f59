// Every problem with a stage: those that loading finds, and those that take other files to see.
#pragma once

#include "cli/check/checker.h"

// `id` is what a campaign lists it as, or NULL for a stage by itself. If `source` has no text, it
// could not be read.
void check_stage(const checker_t *checker, source_t source, const char *id, bool is_sample);
