// Playing the session that is on show.
#pragma once

#include "screens/game.h"

// Whether time passes in the room on this screen.
bool game_is_running(const game_t *game);

// The room behind the title plays for a moment and then rests, as a menu should. This wakes it.
void game_stir_title(game_t *game);

// A tick, and at once its outcomes: with one player, every tick is certain.
void game_tick(game_t *game, input_t input);

// Once a frame: the work that is spread over frames, and not over ticks.
void game_work(game_t *game);

// The page's answers to a search for a hint. One that comes too late is dropped.
void game_take_solution(game_t *game, int ticket, const char *solution);
void game_lose_solver(game_t *game, int ticket);

// The ticks that the timer shows, or NONE while it is not shown.
int game_clock(const game_t *game);

// From a menu, each of these also goes back to play.
void game_resume(game_t *game); // from the pause menu, or to play on after an end
void game_restart_room(game_t *game);
void game_ask_hint(game_t *game);
void game_travel(game_t *game, const char *room);
void game_return_to_bench(game_t *game);
