// All that one page holds: the screens that are open, the sessions behind them, and what belongs to
// the player whichever session is on. The other headers here are what a player can ask for. Each of
// their functions does nothing on a screen where it has no meaning.
#pragma once

#include "progress/slots.h"
#include "screens/stack.h"

// What came of the last thing done on the screen of saves.
typedef struct {
  char outcome[16]; // or ""
  int slot;
} saves_note_t;

typedef struct {
  const char *assets;  // the folder that holds the art, the title's room and the campaign
  campaign_t campaign; // that folder's
  campaign_t guest;    // a link's, or a designer's
  screen_stack_t screens;
  session_t own;  // at the bottom of the stack
  session_t side; // a trial or a replay, over which `own` waits as it was
  settings_t settings;
  records_t records;
  slots_t slots;
  saves_note_t saves_note;
  int title_stirred_at; // a tick of the room behind the title
  problems_t problems;  // what the screen on top has to complain of
} game_t;

// Opens on the title screen, or on the error screen if the assets are invalid.
void game_start(game_t *game, const char *assets);
void game_free(game_t *game);

static inline screen_t game_screen(const game_t *game) {
  return screens_top(&game->screens).screen;
}

// The one that is on show. On the error screen it may have no room.
static inline session_t *game_session(const game_t *game) {
  return screens_top(&game->screens).session;
}

static inline bool game_is_in_room(const game_t *game) {
  return game_screen(game) != SCREEN_ERROR && game_session(game)->mode != MODE_TITLE;
}

// Goes to the error screen, to show the game's problems.
void game_fail(game_t *game);
// It does not save, since the page also asks for this to drop a game that another tab has
// overtaken.
void game_show_title(game_t *game);

// Saves the game in the slot, if that is what is on show.
void game_save(game_t *game);

// The same, unless a menu that was opened over the game has saved it already.
void game_interrupt(game_t *game);

// False, on the error screen, if the campaign cannot be read to its end.
bool game_read_graph(game_t *game);

// Closes all that is open, without saving, and begins the player's own session anew, in `guest` if
// `pack` is given. The game takes that over. The caller then gives the session a room and a screen.
void game_begin(game_t *game, session_mode_t mode, const pack_t *pack);
