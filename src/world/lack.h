// What a player still needs to get one thing in a room, by chaining the room's runs.
#pragma once

#include "world/world_graph.h"

// In a lack: an entrance that the player cannot get to yet. Like a flag, it is above the abilities.
#define LACKS_WAY_IN token(FIRST_FLAG_TOKEN - 1)

// All that the easiest way to `thing` needs besides `held` and what it picks up as it goes. `known`
// says, for each node of the world, whether the player can get there.
tokens_t lack_of(const world_graph_t *world_graph, const world_graph_room_t *room, int thing,
                 const bool *known, tokens_t held);
