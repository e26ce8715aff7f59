// What painting puts in the room: a tile, a kind of thing, or a piece of scenery.
#pragma once

#include "edit/editor.h"

// Takes up a brush, and a tool that can use it. An unknown one is ignored.
void brush_take(editor_t *editor, brush_group_t group, const char *name);

// Takes up what is under the pointer.
void brush_pick(editor_t *editor);

// A piece of the scenery that is the brush, for a drag between these places.
cJSON *brush_scenery(const editor_t *editor, vec_t from, vec_t to);
