// The workshop's view of a room: panning, zooming, and the picture through it.
#pragma once

#include "edit/editor.h"

// From the room to the screen.
transform_t editor_camera_transform(const editor_t *editor);

// The middle of the desk, on the screen.
point_t editor_camera_middle(const editor_t *editor);

// Where a place in the room is on the screen, and whether that is on the desk.
bool editor_camera_shows(const editor_t *editor, vec_t place, point_t *on_screen);

// Shows the whole room in the middle of the desk.
void editor_camera_fit(editor_t *editor);
void editor_camera_pan(editor_t *editor, point_t on_screen);
void editor_camera_zoom(editor_t *editor, point_t about, float factor);
void editor_camera_bring_into_view(editor_t *editor, vec_t place);

// In the room's pixels, for something that keeps its size on the screen: 1 is about a CSS pixel.
static inline float editor_camera_hairline(const editor_t *editor) { return 1 / editor->eye.zoom; }

// Draws the game's room, and nothing over it. False if its art is invalid.
bool editor_camera_draw(const editor_t *editor);
