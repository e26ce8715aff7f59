// What a drag does to the room as the pointer moves. Nothing is committed until it ends.
#pragma once

#include "edit/document/handles.h"
#include "edit/state/state.h"

// Begins the drag that a tool has set up.
void drag_begin(editor_t *editor);

// Goes on to where the pointer now is.
void drag_follow(editor_t *editor);

// From where the drag began to the pointer, or else the one under the pointer.
rect_t drag_cells(const editor_t *editor);

// How far the pointer reaches, in the room's pixels.
float drag_reach(const editor_t *editor);

// Whether a place is near enough to the pointer to be taken hold of.
bool drag_reaches(const editor_t *editor, vec_t place);

// Each acts at the pointer: puts a handle there, or deletes the item there.
void drag_set_handle(const editor_t *editor, list_t list, const handle_t *handle);
void drag_erase(editor_t *editor, list_t list);
