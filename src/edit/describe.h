// What the workshop's panels show. web/workshop/view.ts has the same shapes.
#pragma once

#include "edit/editor.h"

// The caller deletes each.
cJSON *describe_view(const editor_t *editor);

// The fields of the room, an item or a command, with their values and what they can be.
cJSON *describe_form(const editor_t *editor, form_t form, const cJSON *object);

// All that can be chosen in the room's zone, from the game's own tables.
cJSON *describe_catalogue(const editor_t *editor);

// The campaign's rooms and samples, with the zone of each.
cJSON *describe_campaign(const editor_t *editor);
