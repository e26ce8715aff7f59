// What one player knows of the world: the rooms seen, and what is still needed for each thing in
// them.
#pragma once

#include "progress/progress.h"
#include "world/world_graph.h"

typedef struct {
  arena_t arena; // the caller frees it
  const world_graph_t *world_graph;
  const progress_t *progress;
  tokens_t held;
  bool *visited; // for each room
  bool *known;   // for each node: the player can get there, through rooms that they have seen
} survey_t;

void survey_start(survey_t *survey, const world_graph_t *world_graph, const progress_t *progress);

// What the easiest run to a thing needs besides `held`. With no run from a known entrance, it opens
// from somewhere else, which counts as a flag.
tokens_t survey_lack(const survey_t *survey, const world_graph_room_t *room, int thing,
                     tokens_t held);

// It has been taken or, if it is an exit, gone through.
bool survey_is_had(const survey_t *survey, const thing_t *thing);
// On the map. Lamps, and the way to a hidden room, are for the player to find.
bool survey_is_marked(const survey_t *survey, const thing_t *thing);
// By the newest ability.
bool survey_is_newly_open(const survey_t *survey, const world_graph_room_t *room, int thing);

// How many exits and prizes that have been seen, but not yet used, the newest ability has opened.
int survey_count_opened(const world_graph_t *world_graph, const progress_t *progress);
