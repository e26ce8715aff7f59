// The workshop's picture: the room as the game draws it, through the editor's camera.
#pragma once

#include "edit/state/state.h"

// With nothing over it, or with the overlay. Each is false if the room's art is invalid.
bool editor_picture_draw_room(const editor_t *editor);
bool editor_picture_draw(const editor_t *editor);
