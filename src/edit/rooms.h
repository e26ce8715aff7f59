// Edits to a room as a whole, and to the pack's list of rooms. None of these commits its edit.
#pragma once

#include "edit/editor.h"

// Gives the room these cells, counted from its present top left. New ones are wall.
void room_resize(cJSON *room, rect_t cells);

// Takes over `pack` and adds its rooms. The exits of the last room so far and of the first new one
// are joined, unless they already lead to rooms of the pack.
void rooms_join(editor_t *editor, cJSON *pack);

// Sets a key of the room or of one of its items, or removes it for NULL. Whatever names an id
// follows it.
void rooms_set(editor_t *editor, cJSON *object, const char *key, cJSON *value);
