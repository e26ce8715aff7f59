// All that a test can ask of a game.
#pragma once

#include "screens/menus.h"
#include "screens/opening.h"
#include "screens/picture.h"
#include "screens/play.h"
#include "screens/saves.h"
#include "screens/trials.h"
#include "screens/views/journal.h"
#include "screens/views/view.h"
#include "session/modes/author_run.h"

// The room on show, in the game called `game`.
#define SHOWN (game_session(&game)->room)

// NULL if there is none.
static inline const char *save_to_continue(const game_t *game) {
  int slot = slots_to_continue(&game->slots);
  return slot == NONE ? NULL : game->slots.list[slot].text;
}
