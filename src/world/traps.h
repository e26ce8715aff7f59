// Looks for a state that a player can get into, and from which the goal cannot be reached.
#pragma once

#include "world/walk.h"

typedef enum { NO_TRAP, TRAP_FOUND, TOO_TANGLED } trap_verdict_t;

// `into` begins as the new game, and is taken as far as the first step into the trap.
trap_verdict_t traps_find(const graph_t *graph, int goal, walk_t *into);
