// Asking for a hint: which run is shown, and when it is put away.
#pragma once

#include "session/session.h"

// Shows the next step of the room's solution as a ghost, and after the last puts the ghost away.
void hint_ask(session_t *session);

// Follows a tick that had this input.
void hint_follow(session_t *session, input_t input);
