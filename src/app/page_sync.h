// Tells the page what has changed: the view, the clock, and whatever needs storing.
#pragma once

#include "screens/game.h"

void page_sync(game_t *game);
