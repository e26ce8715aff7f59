// What makes the game easier: its speed, the loadout's assists, rewinding and hints. None of them
// costs the player anything.
#pragma once

#include "game/game.h"

// While this is on, each tick of play takes one back instead. Call it on press and on release.
void game_set_rewinding(game_t *game, bool held);

// Shows the next step of the room's solution as a ghost, and after the last puts the ghost away.
// From the pause menu it also resumes.
void game_ask_hint(game_t *game);

// How fast time passes, where 1 is 60 ticks a second.
double game_speed(const game_t *game);

// The state that the camera follows: the player's, or a ghost's.
const room_t *game_watched_room(const game_t *game);

// For the rest of game/.

assists_t game_assists(const game_t *game);

// An invulnerable player who stands in spikes or acid may have no way out of them. The down key
// then lets them do their work, which puts the player back at the checkpoint.
bool game_can_give_in(const game_t *game);

// Adds the change, if the assists should differ from what the room has.
input_t game_assist_input(const game_t *game, input_t input);

// True if this tick was spent on rewinding.
bool game_rewind(game_t *game);

// Follows a tick of play that had this input.
void game_follow_assists(game_t *game, input_t input);
