// What the page shows, as text keys and numbers. web/page/bridge.ts has the same shapes.
#pragma once

#include "game/game.h"

extern const char *const SCREEN_NAMES[];

// Differs whenever the JSON would, and is cheap enough to take every frame.
hash_t view_fingerprint(const game_t *game);

// The caller deletes both.
cJSON *view_of_game(const game_t *game);
cJSON *view_of_state(const game_t *game); // for window.overprint.state()
