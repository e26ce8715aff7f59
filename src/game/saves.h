// What a player does with the slots, and the screen that shows them. A slot is named "1" to "3".
// A new game, a copy and an import all need an empty one. The page stores and deletes.
#pragma once

#include "game/game.h"

// As slots_offer.
bool saves_offer(game_t *game, int slot, const char *text, const char *previous);
void saves_offer_played(game_t *game, const char *slot);

// Into the slot being played. It takes ownership of `text`.
void saves_put(game_t *game, char *text);

// Each makes a slot the one being played, if it can. With none empty, the player is shown them.
bool saves_begin_new(game_t *game);
bool saves_begin_continuing(game_t *game);

// Gives the game being played what another tab has found in it.
void saves_join(game_t *game, const char *text);

void saves_show(game_t *game);
void saves_play(game_t *game, const char *slot);   // a new game, if it is empty
void saves_copy(game_t *game, const char *slot);   // to the first empty one
void saves_import(game_t *game, const char *json); // {"slot", "name", "text"} of a file
void saves_report(game_t *game, const char *json); // [outcome, slot], once storage has answered

cJSON *saves_describe(const game_t *game);
cJSON *saves_describe_stored(const game_t *game, const char *text, const char *previous);
