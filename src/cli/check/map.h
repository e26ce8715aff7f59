// What can be wrong with a world's map, though the world loads.
#pragma once

#include "cli/tools.h"
#include "world/world.h"

void check_map(job_t *job, const char *file, const world_t *world);
