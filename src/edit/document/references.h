// The ids by which exits, wires and triggers name things, and what follows when one changes.
#pragma once

#include "edit/document/draft.h"

enum { QUALIFIED_SIZE = 2 * NAME_SIZE };

// "room/id": an entrance as an exit's "to" has it, or the flag that a cutscene sets once seen.
const char *qualified_name(char name[QUALIFIED_SIZE], const char *room, const char *id);

// Each changes whatever names the old id, but not the id itself.
void references_follow_room(cJSON *rooms, const char *old, const char *id);
void references_follow_cutscene(cJSON *room, const char *old, const char *id);
void references_follow_thing(cJSON *rooms, cJSON *room, const char *old, const char *id);
