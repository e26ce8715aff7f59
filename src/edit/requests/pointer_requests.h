// Requests about the camera, the pointer and the tool in hand. Places are on the screen.
#pragma once

#include "edit/state/state.h"

void request_viewport(editor_t *editor, point_t top_left, point_t bottom_right);
// When a panel has opened or closed, on the same screen.
void request_reframe(editor_t *editor, point_t top_left, point_t bottom_right,
                     bool shows_selection);
void request_fit(editor_t *editor);
void request_pan(editor_t *editor, point_t by);
void request_zoom(editor_t *editor, double factor, const point_t *about); // NULL is the middle

void request_point(editor_t *editor, point_t at);
void request_leave(editor_t *editor);
void request_press(editor_t *editor, point_t at, bool secondary, bool shift, bool alt, bool finger);
void request_cancel(editor_t *editor);
void request_tool(editor_t *editor, tool_t tool);
