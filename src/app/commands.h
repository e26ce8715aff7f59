// What the page's buttons ask of the game, by name.
#pragma once

#include "game/game.h"

// Does nothing with a name that commands.c does not list.
void commands_run(game_t *game, const char *name, const char *argument);
