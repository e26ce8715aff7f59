// The state that tests and benchmarks read, as window.overprint.state().
#pragma once

#include "screens/game.h"

// The caller deletes it.
cJSON *state_of_game(const game_t *game);
