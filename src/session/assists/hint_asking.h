// Asking for a hint: what each press brings, and how play goes on. The room waits meanwhile.
#pragma once

#include "session/session.h"

// The line, then each step, and after the last back to play.
void hint_ask(session_t *session);

// Comes before each tick. True if the room is to wait, and false once the player does something
// new.
bool hint_holds_tick(session_t *session, input_t input);

// Once a frame: looks for the way on, a little at a time.
void hint_work(session_t *session);

// The solver's answers to hint_search_job. `solution` is empty if it found no way.
void hint_take_solution(session_t *session, int ticket, const char *solution);
void hint_lose_solver(session_t *session, int ticket);
