// What a player can look back on: the talk, the errata and the achievements. Each needs the
// campaign's graph read.
#pragma once

#include "screens/views/shapes.h"

journal_view_t journal_view_of(const session_t *session);
collections_view_t collections_view_of(const session_t *session);

// How much of all the collections together a save has found, in percent, rounded down.
int journal_completion(const campaign_t *campaign, const progress_t *progress);
