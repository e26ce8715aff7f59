// The only way into the rules: one of these a tick, from a device, a replay or a script.
#pragma once

#include <stdint.h>

typedef enum {
  INPUT_JUMP = 1 << 0, // set for as long as it is held; the rest only on the tick of the press
  INPUT_GRAB = 1 << 1,
  INPUT_FIRE_FIRST = 1 << 2,
  INPUT_FIRE_SECOND = 1 << 3,
  INPUT_ADVANCE = 1 << 4, // the next line of a cutscene
  INPUT_SKIP = 1 << 5,    // all of it
  INPUT_FIRE = INPUT_FIRE_FIRST | INPUT_FIRE_SECOND,
  INPUT_HELD = INPUT_JUMP,
  INPUT_ALL = (INPUT_SKIP << 1) - 1,
} input_button_t;

typedef struct {
  int16_t move; // -1, 0 or 1
  uint16_t buttons;
  int16_t aim_x, aim_y; // a point in the room; 0 on ticks that do not fire
} input_t;
