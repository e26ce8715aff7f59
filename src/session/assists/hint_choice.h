// Where a hint should lead, and which known runs go there.
#pragma once

#include "session/session.h"

// Fills in the plan of the room's hint, which must be empty.
void hint_choose(session_t *session);
