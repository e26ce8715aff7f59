// Joins the timer, trials and replays to the page.
#pragma once

#include "game/game.h"

// Does nothing with a command that is not one of theirs.
void stopwatch_command(game_t *game, const char *name, const char *argument);

// Hands over the time, and whatever needs storing.
void stopwatch_tell_page(game_t *game);
