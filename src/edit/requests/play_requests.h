// Requests about playing the draft, and solving it. `replays` are what the solver has found so far,
// one for each search.
#pragma once

#include "edit/views/shapes.h"

void request_play(editor_t *editor, bool from_start);

// Nothing once there is no more to search, or if there is a problem to mend first.
room_search_t request_next_search(editor_t *editor, const cJSON *replays, bool of_pack);

// What `counts` also becomes the run of a pack that has none.
void request_show(editor_t *editor, const cJSON *replays, bool of_pack, bool counts);
