// What a player does with the slots, which count from 0. A new game, a copy and an import all need
// an empty one. The page stores and deletes.
#pragma once

#include "screens/game.h"

// With no slot empty, the player is shown them.
void game_new(game_t *game);
void game_continue(game_t *game);

void saves_play(game_t *game, int slot); // a new game, if it is empty
void saves_copy(game_t *game, int slot); // to the first empty one
void saves_import(game_t *game, int slot, const char *name, const char *text);

// What the page has heard from storage.
void saves_report(game_t *game, const char *outcome, int slot);
void saves_note_played(game_t *game, int slot);
// Gives the game being played what another tab has found in it.
void saves_join(game_t *game, const char *text);
