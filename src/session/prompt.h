// The one line of advice that is shown over play.
#pragma once

#include "session/session.h"

// Its key of text, or NULL. What the room teaches comes before an offer of help.
const char *prompt_of(const session_t *session);

// After a tick forwards: decides what help to offer, and counts how long that has been on show.
void prompt_follow(session_t *session, input_t input);
