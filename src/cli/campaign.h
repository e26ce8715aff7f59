// A campaign's folder, loaded whole for the tools that ask about its graph.
#pragma once

#include "cli/tools.h"
#include "world/world_graph.h"

typedef struct {
  const char *file; // its world.json
  world_t world;
  world_graph_t world_graph;
} campaign_t;

// Free the campaign whether or not this succeeds.
bool campaign_load(campaign_t *campaign, job_t *job, const char *folder);
void campaign_free(campaign_t *campaign);

// Adds a problem if the search gave up, and returns whether it did not.
bool campaign_trusts(const campaign_t *campaign, job_t *job, bool tangled);
