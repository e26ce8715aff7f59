// What world/review.h finds wrong with a stage, as problems.
#pragma once

#include "cli/check/checker.h"

void check_flaws(const checker_t *checker, const stage_t *stage);
