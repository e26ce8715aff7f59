// Carries out the commands of command_list.h.
#pragma once

#include "app/controls.h"

enum { MOST_ARGUMENTS = 3 };

// Each argument comes as text. False if there is no such command.
bool commands_run(game_t *game, controls_t *controls, const char *name,
                  const char *const arguments[MOST_ARGUMENTS]);
