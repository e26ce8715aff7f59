// The ids by which exits, wires and triggers name things, and what follows when one changes.
#pragma once

#include "edit/editor.h"

enum { WAY_SIZE = 2 * NAME_SIZE };

// "room/entrance", as an exit's "to" has it.
const char *way_to(char way[WAY_SIZE], const char *room, const char *entrance);

// Each changes whatever names the old id, but not the id itself.
void naming_follow_room(cJSON *rooms, const char *old, const char *id);
void naming_follow_cutscene(cJSON *room, const char *old, const char *id);

// Gives another name to the edited room, the selected thing or cutscene, or an option of that
// cutscene, and has whatever names it follow. One that is taken or too long is refused with a
// notice.
void naming_rename(editor_t *editor, cJSON *object, const char *name);
