// The only way into the rules: one of these a tick for each player, from a device, a replay or a
// script.
#pragma once

#include <stdint.h>

// Those in INPUT_HELD are set for as long as they are down; the rest only on the tick of the press.
typedef enum {
  INPUT_JUMP = 1 << 0,
  INPUT_GRAB = 1 << 1,
  INPUT_FIRE_FIRST = 1 << 2,
  INPUT_FIRE_SECOND = 1 << 3,
  INPUT_ADVANCE = 1 << 4, // the next line of a cutscene
  INPUT_SKIP = 1 << 5,    // all of it
  INPUT_DOWN = 1 << 6,
  INPUT_DASH = 1 << 7,
  INPUT_CHARGE = 1 << 8,   // the super dash
  INPUT_OPTION = 1 << 9,   // times the option's number, from 1: three bits
  INPUT_ASSISTS = 1 << 12, // from this tick on, the assists are as the next two say
  INPUT_INVULNERABLE = 1 << 13,
  INPUT_EXTRA_DASHES = 1 << 14, // times their number: two bits
  INPUT_ANY_OPTION = 7 * INPUT_OPTION,
  INPUT_FIRE = INPUT_FIRE_FIRST | INPUT_FIRE_SECOND,
  INPUT_HELD = INPUT_JUMP | INPUT_DOWN | INPUT_CHARGE,
} input_button_t;

typedef struct {
  int16_t move; // -1, 0 or 1
  uint16_t buttons;
  int16_t aim_x, aim_y; // a point in the room; 0 on ticks that do not fire
} input_t;
