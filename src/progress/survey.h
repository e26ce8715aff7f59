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
  bool *passed;  // for each room: it was visited before the newest ability was gained
  bool *known;   // for each node: the player can get there, through rooms that they have seen
} survey_t;

void survey_start(survey_t *survey, const world_graph_t *world_graph, const progress_t *progress);

// What a thing needs besides `held`: see world/lack.h.
tokens_t survey_lack(const survey_t *survey, const world_graph_room_t *room, int thing,
                     tokens_t held);

// It has been taken or, if it is an exit, gone through.
bool survey_is_had(const survey_t *survey, const thing_t *thing);
// On the map. Lamps, and the way to a hidden room, are for the player to find.
bool survey_is_marked(const survey_t *survey, const thing_t *thing);
// By the newest ability, in a room that the player had seen without it.
bool survey_is_newly_open(const survey_t *survey, const world_graph_room_t *room, int thing);

// How many exits and prizes that have been seen, but not yet used, the newest ability has opened.
int survey_count_opened(const world_graph_t *world_graph, const progress_t *progress);
