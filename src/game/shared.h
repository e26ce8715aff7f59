// Playing someone else's pack, which never touches a save or an achievement.
#pragma once

#include "game/game.h"

// Straight into its first room, having tried its run; or to the error screen.
void game_open_link(game_t *game, const char *json);

// To the error screen, for a link that the page could not unpack.
void game_refuse_link(game_t *game, const char *code);

// The same for one that has been parsed, which the game takes over. Its run is not tried.
void game_play_pack(game_t *game, pack_t pack);

// Plays the pack's run in a game of its own, without assists. It has no ticks unless it solves it.
finish_t shared_finish(const char *assets, source_t source);

// The same in a game that has just been started, which is left where the run ends.
finish_t shared_play_run(game_t *game, source_t source);

// Follows each tick of play: ends it when the goal is met, and turns back a player who leaves by a
// way in.
void shared_follow(game_t *game, input_t input);

// Ticks since the first move.
int shared_clock(const game_t *game);

// The key of what to tell a player who has been turned back, or NULL.
const char *shared_prompt(const game_t *game);

// Adds `shared` to the page's view, if a pack is being played.
void shared_describe(cJSON *view, const game_t *game);
hash_t shared_fingerprint(const game_t *game, hash_t hash);
