// The map as this player knows it: the rooms seen, and what stands between them and the rest.
#pragma once

#include "progress/progress.h"
#include "world/world_graph.h"

// `at` is the player's place in the current room, in pixels. The caller deletes it.
cJSON *map_describe(const world_graph_t *world_graph, const progress_t *progress, vec_t at);

// How many exits and prizes that have been seen, but not yet used, the newest ability has opened.
int map_count_opened(const world_graph_t *world_graph, const progress_t *progress);
