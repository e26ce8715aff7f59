// Compiles the room being edited, finds its faults, and has the game show all that is valid in it.
#pragma once

#include "edit/editor.h"

void preview_refresh(editor_t *editor);

// Shows another room's JSON, whose faults replace the edited room's until the next refresh.
void preview_show(editor_t *editor, const cJSON *room);

// Whether the game would play the edited room, or all of them. If not, the designer is taken to the
// first problem, with a notice.
bool preview_check_room(editor_t *editor);
bool preview_check_pack(editor_t *editor);
