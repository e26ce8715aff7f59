#include "edit/state/editor_camera.h"

#define LEAST_ZOOM 0.03F
#define MOST_ZOOM 4.0F
#define FITTED_SHARE 0.94F

transform_t editor_camera_transform(const editor_camera_t *camera) {
  camera_t still = editor_camera_for_scene(camera);
  return camera_transform(&still, 1, camera->screen);
}

point_t editor_camera_middle(const editor_camera_t *camera) {
  area_t viewport = camera->viewport;
  return (point_t){(viewport.left + viewport.right) / 2, (viewport.top + viewport.bottom) / 2};
}

// Puts a place in the room at a place on the screen, but never loses the room from the viewport.
static void pin(editor_camera_t *camera, point_t room_size, point_t place, point_t on_screen) {
  float scale = camera_scale(camera->screen) * camera->viewpoint.zoom;
  point_t middle =
      point_add(place, point_scale(point_sub(editor_camera_middle(camera), on_screen), 1 / scale));
  middle = (point_t){clamp(middle.x, 0, room_size.x), clamp(middle.y, 0, room_size.y)};
  point_t offset = point_sub(point_scale(camera->screen, 0.5F), editor_camera_middle(camera));
  camera->viewpoint.centre = point_add(middle, point_scale(offset, 1 / scale));
  camera->is_fitted = false;
}

bool editor_camera_shows(const editor_camera_t *camera, vec_t place, point_t *on_screen) {
  transform_t view = editor_camera_transform(camera);
  point_t at = *on_screen = transform_apply(&view, point_of(place));
  area_t viewport = camera->viewport;
  return at.x >= viewport.left && at.x < viewport.right && at.y >= viewport.top &&
         at.y < viewport.bottom;
}

void editor_camera_bring_into_view(editor_camera_t *camera, point_t room_size, vec_t place) {
  if (!editor_camera_shows(camera, place, &(point_t){0})) {
    pin(camera, room_size, point_of(place), editor_camera_middle(camera));
  }
}

void editor_camera_fit(editor_camera_t *camera, point_t room_size) {
  area_t viewport = camera->viewport;
  float scale = lesser((viewport.right - viewport.left) / room_size.x,
                       (viewport.bottom - viewport.top) / room_size.y);
  camera->viewpoint.zoom =
      clamp(FITTED_SHARE * scale / camera_scale(camera->screen), LEAST_ZOOM, 1.5F);
  pin(camera, room_size, point_scale(room_size, 0.5F), editor_camera_middle(camera));
  camera->is_fitted = true;
}

static point_t place_under(const editor_camera_t *camera, point_t on_screen) {
  point_t offset = point_sub(on_screen, point_scale(camera->screen, 0.5F));
  return point_add(camera->viewpoint.centre, point_scale(offset, 1 / (camera_scale(camera->screen) *
                                                                      camera->viewpoint.zoom)));
}

void editor_camera_pan(editor_camera_t *camera, point_t room_size, point_t on_screen) {
  pin(camera, room_size, place_under(camera, (point_t){0}), on_screen);
}

void editor_camera_zoom(editor_camera_t *camera, point_t room_size, point_t about, float factor) {
  point_t place = place_under(camera, about);
  camera->viewpoint.zoom = clamp(camera->viewpoint.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  pin(camera, room_size, place, about);
}

void editor_camera_reframe(editor_camera_t *camera, point_t room_size, area_t viewport) {
  point_t place = place_under(camera, editor_camera_middle(camera));
  camera->viewport = viewport;
  if (camera->is_fitted) {
    editor_camera_fit(camera, room_size);
  } else {
    pin(camera, room_size, place, editor_camera_middle(camera));
  }
}
