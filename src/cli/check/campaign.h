// Every problem with a campaign: its text, achievements, map, rooms and graph.
#pragma once

#include "cli/check/checker.h"

void check_campaign(const checker_t *checker);
