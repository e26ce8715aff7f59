// Going from bench to bench.
#pragma once

#include "session/session.h"

// To the last bench from anywhere, and from a bench to any other that has been rested at.
bool travel_is_open(const session_t *session, const char *room);

// The room of the last bench that was rested at, or "".
const char *travel_last_bench(const session_t *session);

// To a room that is open, in a campaign whose graph has been read. As session_enter_room.
bool travel_to(session_t *session, const char *room, problems_t *problems);
