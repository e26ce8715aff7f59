// What the solver is to search next. It knows one room, so a pack takes a search for each: each
// begins as those before it leave the player.
#pragma once

#include "edit/views/shapes.h"

room_search_t search_of_room(const editor_t *editor);

// Nothing if `inputs` reach the pack's end, or do not lead into a room.
room_search_t search_after(const editor_t *editor, const cJSON *inputs);
