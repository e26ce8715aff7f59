// The path tool: the points of a platform's way, a wire or a ribbon, and a launcher's target.
#pragma once

#include "edit/state/state.h"

// Takes hold of the selected item's handle that is at the pointer. False if there is none.
bool paths_grip(editor_t *editor);

// Adds a point at the pointer; or selects the thing there, if that has a path of its own.
void paths_add_point(editor_t *editor);

// Takes out the point that is at the pointer, if any.
void paths_remove_point(editor_t *editor);
