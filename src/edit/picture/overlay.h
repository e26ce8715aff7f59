// What the workshop draws over the game's picture: the room's surround, the grid, things that
// play does not show, paths, the selection, faults and the last trail.
#pragma once

#include "edit/state/state.h"

// Each draws over the frame that editor_picture_draw_room has just made.
void overlay_draw(const editor_t *editor);
void overlay_draw_unseen(const editor_t *editor, const cJSON *room);
