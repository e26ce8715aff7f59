// Tells the page what has changed: the view, the clock, and whatever needs storing.
#pragma once

#include "game/game.h"

void news_tell_page(game_t *game);
