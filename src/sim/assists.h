// The assists that change a room's rules. They are part of its loadout, and a change in mid-room
// travels in the input, so a recording holds it.
#pragma once

#include "sim/input.h"

#include <stdbool.h>

enum { MOST_EXTRA_DASHES = 3 };

typedef struct {
  bool invulnerable; // to all but pits and crushing
  int extra_dashes;  // in the air, for a player who can dash
} assists_t;

// 0 for none.
static inline int assists_buttons(assists_t assists) {
  return assists.invulnerable * INPUT_INVULNERABLE + assists.extra_dashes * INPUT_EXTRA_DASHES;
}

// Takes any change out of an input. The assists are the room's, whichever player changes them.
static inline void assists_step(assists_t *assists, input_t *input) {
  if (input->buttons & INPUT_ASSISTS) {
    *assists =
        (assists_t){input->buttons & INPUT_INVULNERABLE, input->buttons / INPUT_EXTRA_DASHES};
  }
  input->buttons &= INPUT_ASSISTS - 1;
}
