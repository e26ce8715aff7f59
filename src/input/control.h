// A key, a mouse button or a gamepad's button, as a number and as the code that the page knows.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A key is its place on the keyboard: its USB usage, which is also its SDL scancode.
typedef uint8_t control_t;

enum {
  NO_CONTROL = 0,
  FIRST_MOUSE_BUTTON = 232, // left, middle, right
  FIRST_PAD_BUTTON = 235,   // in the order of the web's standard gamepad
  PAD_BUTTON_COUNT = 20,
  CONTROL_COUNT = FIRST_PAD_BUTTON + PAD_BUTTON_COUNT,
};

// There are two families: the gamepad's buttons, and the keys with the mouse's buttons.
static inline bool control_is_on_pad(control_t control) { return control >= FIRST_PAD_BUTTON; }

// A KeyboardEvent's code, or one like "MouseLeft" or "Pad0". It lasts until the next call.
// Empty for the keys that are left to the browser: Tab, the function keys, Ctrl, Alt and Meta.
const char *control_code(control_t control);

control_t control_find(const char *code);
