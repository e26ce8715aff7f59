// Compiles the room being edited, finds its faults, and has the game show all that is valid in it.
#pragma once

#include "edit/state/state.h"

void preview_refresh(editor_t *editor);

// Shows another room's JSON, whose faults replace the edited room's until the next refresh.
void preview_show(editor_t *editor, const cJSON *room);
