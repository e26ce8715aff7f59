// A floating selection: the tiles of an area that has been moved, flipped or pasted. Until the
// selection is let go they only lie on the room, and what they cover comes back when they move on.
#pragma once

#include "edit/state/state.h"

// Lays `tiles` on the room with their top left at `corner`, as the selected area.
void floating_lay(editor_t *editor, const grid_t *tiles, vec_t corner);

// These do nothing unless an area is selected.
void floating_move(editor_t *editor, vec_t cells);
void floating_mirror(editor_t *editor, bool across);
void floating_remove(editor_t *editor);

// The selected area's rows, with any part that is off the room.
cJSON *floating_copy(editor_t *editor);
