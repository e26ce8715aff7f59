// The fields of the room, an item or a command, with their values and what they can be.
#pragma once

#include "edit/document/form.h"
#include "edit/views/shapes.h"

form_view_t form_view_of(const editor_t *editor, form_t form, const cJSON *object);
