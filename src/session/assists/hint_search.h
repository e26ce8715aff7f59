// What a hint asks of the solver, which the page runs in a worker, and what it makes of the answer.
#pragma once

#include "session/session.h"

// Differs for each search, and is 0 while none is wanted.
static inline int hint_search_ticket(const session_t *session) {
  const hint_t *hint = &session->room.hint;
  return hint->phase == HINT_LOOKING && hint->search == SEARCH_RUNNING ? hint->ticket : 0;
}

// The job for the tool "onward", as JSON. The caller frees it.
char *hint_search_job(const session_t *session);

// Plays a solution from the room as it is. False, with nothing to free, unless it arrives.
bool hint_search_read(known_run_t *run, const room_session_t *room, const char *solution);
