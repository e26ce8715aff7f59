// What the page shows: shape_list.h has its shapes.
#pragma once

#include "screens/game.h"
#include "screens/views/shapes.h"

// The caller deletes its JSON.
view_t view_of(const game_t *game);

// Differs whenever the view would, and is cheap enough to take every frame.
hash_t view_fingerprint(const game_t *game);
