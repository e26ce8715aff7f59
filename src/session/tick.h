// The one tick, for every mode.
#pragma once

#include "session/session.h"

// Steps the room, forward or back, and adds what comes of it to the session's outcomes. It leaves
// the progress and the records alone.
void session_tick(session_t *session, input_t input);
