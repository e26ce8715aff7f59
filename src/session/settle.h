// Applies the outcomes of a session's ticks: to its progress, to the records, and by changing room.
#pragma once

#include "session/session.h"

typedef enum {
  SESSION_GOES_ON,
  SESSION_OVER,      // at an ending, a goal, or an exit that leads nowhere
  SESSION_TRIAL_RUN, // to the end of its course
  SESSION_FAILED,    // the next room could not be loaded
} session_status_t;

typedef struct {
  session_status_t status;
  bool needs_saving;
} settled_t;

// Settling after many ticks gives what settling after each would have.
settled_t session_settle(session_t *session, problems_t *problems);
