// What a player can look back on: the talk, the errata and the achievements.
#pragma once

#include "game/game.h"

// The caller deletes both.
cJSON *journal_describe(const game_t *game);
cJSON *journal_collections(const game_t *game); // each as [found, all]; needs the world graph read

// How much of all the collections together a save has found, in percent, rounded down.
int journal_completion(const game_t *game, const progress_t *progress);
