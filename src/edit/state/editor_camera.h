// The workshop's view of a room: panning and zooming.
#pragma once

#include "draw/paint/camera.h"

typedef struct {
  point_t screen;  // its size, in its own pixels
  area_t viewport; // the part of it that no panel covers
  viewpoint_t viewpoint;
  bool is_fitted; // it has not been moved since it was fitted to the room
} editor_camera_t;

// As the game's scene takes it.
static inline camera_t editor_camera_for_scene(const editor_camera_t *camera) {
  return (camera_t){.before = camera->viewpoint, .now = camera->viewpoint};
}

// From the room to the screen.
transform_t editor_camera_transform(const editor_camera_t *camera);

// The middle of the viewport, on the screen.
point_t editor_camera_middle(const editor_camera_t *camera);

// Where a place in the room is on the screen, and whether that is in the viewport.
bool editor_camera_shows(const editor_camera_t *camera, vec_t place, point_t *on_screen);

// Each keeps some of a room of this size in the viewport, and fitting shows all of it.
void editor_camera_fit(editor_camera_t *camera, point_t room_size);
void editor_camera_pan(editor_camera_t *camera, point_t room_size, point_t on_screen);
void editor_camera_zoom(editor_camera_t *camera, point_t room_size, point_t about, float factor);
void editor_camera_bring_into_view(editor_camera_t *camera, point_t room_size, vec_t place);

// Keeps the zoom and what is in the middle. A view that is fitted stays so.
void editor_camera_reframe(editor_camera_t *camera, point_t room_size, area_t viewport);

// In the room's pixels, for something that keeps its size on the screen: 1 is about a CSS pixel.
static inline float editor_camera_hairline(const editor_camera_t *camera) {
  return 1 / camera->viewpoint.zoom;
}
