// The journal's illustrated scenes: each picture that a cutscene shows, with the lines that go with
// it. Which have been seen is worked out from the log and the flags, so any save can tell.
#pragma once

#include "progress/progress.h"
#include "screens/views/shapes.h"
#include "world/world_graph.h"

// One for each picture. Those that have not been seen come last, and say nothing of themselves.
still_view_list_t stills_of(const world_graph_t *graph, const progress_t *progress);
