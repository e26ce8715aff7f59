// What the workshop prints over the game's picture: the desk round the room, the grid, things that
// play does not show, paths, the selection, faults and the last trail.
#pragma once

#include "edit/editor.h"

// Each draws over the frame that editor_camera_draw has just made.
void overlay_draw(const editor_t *editor);
void overlay_draw_unseen(const editor_t *editor, const cJSON *room);

// Whether play shows nothing of the cells that a thing of this kind covers.
static inline bool kind_is_unseen(int kind) {
  return kind == KIND_START || kind == KIND_SENSOR || kind == KIND_PROMPT || kind == KIND_TRIGGER ||
         kind == KIND_BOSS;
}
