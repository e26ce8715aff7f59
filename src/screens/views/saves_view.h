// What the screen of saves shows. Each needs the campaign's graph read.
#pragma once

#include "screens/game.h"
#include "screens/views/shapes.h"

saves_view_t saves_view_of(const game_t *game);

// Of a save that is in no slot, given the one before it.
save_view_t save_view_of_stored(const campaign_t *campaign, const char *text, const char *previous);
