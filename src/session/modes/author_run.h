// Plays the run that a pack carries, in a session of its own and without assists.
#pragma once

#include "session/session.h"

typedef struct {
  campaign_t campaign;
  settings_t settings;
  records_t records;
  session_t session; // where the run has left it
  bool is_over;
  int serial; // of the stay that was last noted
} author_run_t;

// NULL if the pack is invalid.
author_run_t *author_run_play(source_t source);
void author_run_free(author_run_t *run);

// Where and when the run ends. It has no ticks unless it solves the pack.
finish_t author_run_finish(source_t source);

// Gives a session of the same pack that finish to race against and, for its hints, the run's stays.
void author_run_lend(source_t source, session_t *session);
