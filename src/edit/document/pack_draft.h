// The whole of what is edited: a pack's JSON, whose rooms are drafts. A lone stage is a pack of
// one.
#pragma once

#include "edit/document/draft.h"

// Takes over `room`.
cJSON *pack_draft_of_room(cJSON *room);

// A stage or a pack as a pack, with its run. NULL, with a refusal, unless it can be worked on.
cJSON *pack_draft_read(source_t source, problems_t *refusals);

// Whatever passes can be stored and opened again. `length` is that of its text.
bool pack_draft_is_workable(const char *name, const cJSON *pack, size_t length,
                            problems_t *refusals);
