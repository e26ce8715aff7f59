// The ids by which exits, wires and triggers name things, and what follows when one changes.
#pragma once

#include "edit/editor.h"

enum { WAY_SIZE = 2 * NAME_SIZE };

// "room/entrance", as an exit's "to" has it.
const char *way_to(char way[WAY_SIZE], const char *room, const char *entrance);

// Each changes whatever names the old id, but not the id itself.
void naming_follow_room(cJSON *rooms, const char *old, const char *id);
void naming_follow_cutscene(cJSON *room, const char *old, const char *id);

// Gives the edited room, or one of its things or cutscenes, another id, and has whatever names it
// follow. One that is taken is refused with a notice, since the two could not then be told apart.
void naming_rename(editor_t *editor, cJSON *object, const char *id);
