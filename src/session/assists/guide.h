// Which of a room's runs a player should be shown, by what they have and where they have been.
#pragma once

#include "progress/progress.h"
#include "world/world_graph.h"

typedef struct {
  int edge;    // NONE if nothing can be done from there
  bool detour; // it finds nothing new by itself, but is on the way to something
  int lacks;   // the abilities that the easiest shut way to something new needs
} advice_t;

advice_t guide_advise(const world_graph_t *world_graph, const progress_t *progress, int node,
                      tokens_t held);

// To an ending, or to a room that has not been visited. Hidden rooms are for the player to find.
bool guide_leads_somewhere_new(const world_graph_t *world_graph, const progress_t *progress,
                               const graph_edge_t *edge);
