// Opening each menu, and the way back from it.
#pragma once

#include "screens/game.h"

void game_pause(game_t *game);
void game_show_map(game_t *game);
void game_show_journal(game_t *game);
void game_show_settings(game_t *game);
void game_show_controls(game_t *game);
void game_show_saves(game_t *game);
// From a trial's pause menu, this goes back to the list that the trial was chosen from.
void game_show_trials(game_t *game);

// To the screen that this menu, or this replay, was opened from.
void game_go_back(game_t *game);
// From a trial's pause menu to that of the player's own game.
void game_leave_trial(game_t *game);
