// What the solver is to search next. It knows one room, so a pack is solved a leg at a time: each
// begins as the legs before it leave the player.
#pragma once

#include "edit/editor.h"

// Each gives {room, text, options} for the solver's tool. The caller deletes it.
cJSON *leg_of_room(const editor_t *editor);

// NULL if `inputs` reach the pack's end, or do not lead into a room.
cJSON *leg_after(const editor_t *editor, const cJSON *inputs);
