// The devices behind the controls: keys and the mouse by SDL; fingers and gamepads by the page.
#pragma once

#include "app/controls.h"

void devices_start(controls_t *controls, const transform_t *view);

// Takes the events since the last frame.
void devices_poll(controls_t *controls, game_t *game, double now_ms, double elapsed_ms);

// Lets go of everything, and drops the events that are waiting.
void devices_release(controls_t *controls, game_t *game);
void devices_pause(controls_t *controls, game_t *game); // and release

// What the page hears of, as command_list.h has it.
void devices_choose(controls_t *controls, int option);
void devices_press(controls_t *controls, game_t *game, const char *code, bool down);
void devices_touch(controls_t *controls, game_t *game, const char *name, bool down);
void devices_move_stick(controls_t *controls, game_t *game, point_t tilt);
void devices_aim_stick(controls_t *controls, point_t tilt);
void devices_aim_at(controls_t *controls, point_t css_pixels);
void devices_stop_aiming(controls_t *controls);
