// Achievements and splits. Each function does nothing in a mode that does not earn them.
#pragma once

#include "session/session.h"

// Awards every achievement that has been reached. True if there was one. `passage` may be NULL.
bool awards_achieve(session_t *session, const passage_t *passage);

// Notes a split for all that the progress has gained since it had these abilities and flags.
void awards_split(session_t *session, int abilities, int flag_count);
