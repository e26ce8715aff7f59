// Splits, time trials and replays. A trial or a replay sets the player's game aside, untouched.
#pragma once

#include "game/aside.h"

// What a player can ask for. Each does nothing on a screen where it has no meaning.
void game_show_trials(game_t *game);
void game_leave_trials(game_t *game); // to the pause menu of their own game
void game_start_trial(game_t *game, const char *course);
void game_offer_rival(game_t *game, const char *replay); // the stored ghost of that course
void game_watch(game_t *game, source_t replay);
void game_watch_this_room(game_t *game);
void game_watch_last_run(game_t *game);
void game_play_or_pause_replay(game_t *game);
void game_seek_replay(game_t *game, int tick);

// The ticks that the timer shows, or NONE while it is not shown.
int game_clock(const game_t *game);

// For the rest of game/.

// Notes a split for all that the progress has gained since it had these abilities and flags.
void speedrun_split(game_t *game, int abilities, int flag_count);

// Called before any room is entered. True if this has entered it, for a trial.
bool speedrun_enters_room(game_t *game);

// Drops any trial or replay, and the game that was set aside for it.
void speedrun_leave(game_t *game);
void speedrun_free(game_t *game);

hash_t speedrun_fingerprint(const game_t *game, hash_t hash);
void speedrun_describe(cJSON *view, const game_t *game);

// A room of the world, or a sample; or NULL.
stage_t *speedrun_load_stage(const game_t *game, const char *id, problems_t *problems);

// Whether an edge is a course that the player may run, and its name if so.
bool trial_offers(const game_t *game, int edge, char name[COURSE_NAME_SIZE]);
void trial_enter_room(game_t *game);
void trial_tick(game_t *game, input_t input);

const ghost_t *theatre_ghost(const game_t *game);
void theatre_tick(game_t *game);
