// Compiles the room being edited, finds its faults, and has the game show all that is sound in it.
#pragma once

#include "edit/editor.h"

void preview_refresh(editor_t *editor);

// Shows another room's JSON, whose faults replace the edited room's until the next refresh.
void preview_show(editor_t *editor, const cJSON *room);

// What an item covers in the room. Empty for a cutscene.
rect_t item_box(const editor_t *editor, const cJSON *room, list_t list, cJSON *item);
