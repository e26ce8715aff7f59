// A campaign's folder, loaded whole for the tools that ask about its graph.
#pragma once

#include "cli/tools.h"
#include "world/world_graph.h"

typedef struct {
  const char *file; // its world.json
  world_t world;
  world_graph_t world_graph;
} world_folder_t;

// Free the campaign whether or not this succeeds.
bool world_folder_load(world_folder_t *campaign, job_t *job, const char *folder);
void world_folder_free(world_folder_t *campaign);

// Adds a problem if the search gave up, and returns whether it did not.
bool world_folder_trusts(const world_folder_t *campaign, job_t *job, bool tangled);
