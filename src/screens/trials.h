// Time trials and replays, which are played in a session beside the player's own.
#pragma once

#include "screens/game.h"

// `ghost` is the stored replay of the course's best run, or "".
void game_start_trial(game_t *game, const char *course, const char *ghost);

// Files a time from the first release by the room that its run was recorded in or, with no run, by
// the room as it is now.
void game_migrate_time(game_t *game, const char *course, const char *ghost);

// From the list of trials, or from the title.
void game_watch(game_t *game, source_t replay);
void game_watch_this_room(game_t *game);
void game_watch_last_run(game_t *game);

void game_play_or_pause_replay(game_t *game);
void game_seek_replay(game_t *game, int tick);

// Whether this edge of the campaign's graph is a course that the player's own game has opened.
bool game_offers_course(const game_t *game, int edge, trial_course_t *course);
