#include "input/pace.h"

#include "sim/feel.h"

#include <math.h>

#define LONGEST_FRAME_MS 100.0

int pace_advance(pace_t *pace, double milliseconds) {
  pace->owed += fmax(0, fmin(milliseconds, LONGEST_FRAME_MS)) * TICKS_PER_SECOND / 1000;
  int ticks = (int)pace->owed;
  pace->owed -= ticks;
  return ticks;
}

void latch_steer(latch_t *latch, int move) {
  latch->move = move;
  latch->tapped_move = move ? move : latch->tapped_move;
}

void latch_press(latch_t *latch, input_button_t button, vec_t aim) {
  latch->held |= (int)button & INPUT_HELD;
  if (latch->press_count < LATCH_QUEUE_SIZE) {
    latch->presses[latch->press_count++] =
        (input_t){0, (uint16_t)button, (int16_t)int_clamp(aim.x, INT16_MIN, INT16_MAX),
                  (int16_t)int_clamp(aim.y, INT16_MIN, INT16_MAX)};
  }
}

void latch_release(latch_t *latch, input_button_t button) { latch->held &= ~(int)button; }

input_t latch_take(latch_t *latch) {
  input_t input = {.move = (int16_t)(latch->move ? latch->move : latch->tapped_move)};
  latch->tapped_move = 0;
  // A press waits for the next tick if this one cannot tell it from an earlier press, or has
  // already used its one aim.
  int taken = latch->reported;
  int waiting = 0;
  int kept = 0;
  for (int i = 0; i < latch->press_count; i++) {
    input_t press = latch->presses[i];
    if (press.buttons & taken) {
      latch->presses[kept++] = press;
      waiting |= press.buttons;
    } else if (press.buttons & INPUT_FIRE) {
      input = (input_t){input.move, input.buttons | press.buttons, press.aim_x, press.aim_y};
      taken |= INPUT_FIRE;
    } else {
      input.buttons |= press.buttons;
      taken |= press.buttons;
    }
  }
  latch->press_count = kept;
  input.buttons |= (uint16_t)(latch->held & ~waiting);
  latch->reported = input.buttons & INPUT_HELD;
  return input;
}
