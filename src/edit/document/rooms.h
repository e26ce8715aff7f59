// Edits to a room as a whole, and to the pack's list of rooms.
#pragma once

#include "edit/document/draft.h"

// Gives the room these cells, counted from its present top left. New ones are wall.
void room_resize(cJSON *room, rect_t cells);

// Takes over `pack` and adds its rooms. The exits of the last room so far and of the first new one
// are joined, unless they already lead to rooms of the pack.
void rooms_join(cJSON *rooms, cJSON *pack);
