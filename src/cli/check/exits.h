// Exits that lead to a room or an entrance that does not exist.
#pragma once

#include "cli/check/checker.h"

void check_exits(const checker_t *checker, const stage_t *stage);
