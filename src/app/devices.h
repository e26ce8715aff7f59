// The devices behind the controls: keys and the mouse by SDL; fingers and gamepads by the page.
#pragma once

#include "app/controls.h"

void devices_start(controls_t *controls, const transform_t *view);

// Takes the events since the last frame.
void devices_poll(controls_t *controls, game_t *game, double now_ms, double elapsed_ms);

// Runs a command from the page, if it is one of those that devices.c lists.
void devices_command(controls_t *controls, game_t *game, const char *name, const char *argument);
