#include "edit/editor_camera.h"
#include "screens/picture.h"

#define LEAST_ZOOM 0.03F
#define MOST_ZOOM 4.0F
#define FITTED_SHARE 0.94F

static camera_t camera_of(const editor_t *editor) {
  return (camera_t){.before = editor->eye, .now = editor->eye};
}

transform_t editor_camera_transform(const editor_t *editor) {
  camera_t camera = camera_of(editor);
  return camera_transform(&camera, 1, editor->screen);
}

static point_t room_size_of(const editor_t *editor) {
  return point_scale(point_of(grid_of(editor_room(editor)).size), CELL);
}

point_t editor_camera_middle(const editor_t *editor) {
  area_t desk = editor->desk;
  return (point_t){(desk.left + desk.right) / 2, (desk.top + desk.bottom) / 2};
}

// Puts a place in the room at a place on the screen, but never loses the room from the desk.
static void pin(editor_t *editor, point_t place, point_t on_screen) {
  float scale = camera_scale(editor->screen) * editor->eye.zoom;
  point_t size = room_size_of(editor);
  point_t middle =
      point_add(place, point_scale(point_sub(editor_camera_middle(editor), on_screen), 1 / scale));
  middle = (point_t){clamp(middle.x, 0, size.x), clamp(middle.y, 0, size.y)};
  point_t aside = point_sub(point_scale(editor->screen, 0.5F), editor_camera_middle(editor));
  editor->eye.centre = point_add(middle, point_scale(aside, 1 / scale));
}

bool editor_camera_shows(const editor_t *editor, vec_t place, point_t *on_screen) {
  transform_t view = editor_camera_transform(editor);
  point_t at = *on_screen = transform_apply(&view, point_of(place));
  area_t desk = editor->desk;
  return at.x >= desk.left && at.x < desk.right && at.y >= desk.top && at.y < desk.bottom;
}

void editor_camera_bring_into_view(editor_t *editor, vec_t place) {
  if (!editor_camera_shows(editor, place, &(point_t){0})) {
    pin(editor, point_of(place), editor_camera_middle(editor));
  }
}

void editor_camera_fit(editor_t *editor) {
  point_t size = room_size_of(editor);
  area_t desk = editor->desk;
  float scale = lesser((desk.right - desk.left) / size.x, (desk.bottom - desk.top) / size.y);
  editor->eye.zoom = clamp(FITTED_SHARE * scale / camera_scale(editor->screen), LEAST_ZOOM, 1.5F);
  pin(editor, point_scale(size, 0.5F), editor_camera_middle(editor));
}

static point_t place_under(const editor_t *editor, point_t on_screen) {
  point_t aside = point_sub(on_screen, point_scale(editor->screen, 0.5F));
  return point_add(editor->eye.centre,
                   point_scale(aside, 1 / (camera_scale(editor->screen) * editor->eye.zoom)));
}

void editor_camera_pan(editor_t *editor, point_t on_screen) {
  pin(editor, place_under(editor, (point_t){0}), on_screen);
}

void editor_camera_zoom(editor_t *editor, point_t about, float factor) {
  point_t place = place_under(editor, about);
  editor->eye.zoom = clamp(editor->eye.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  pin(editor, place, about);
}

bool editor_camera_draw(const editor_t *editor) {
  scene_t *scene = editor->scene;
  if (!game_prepare_scene(editor->game, scene, (camera_input_t){editor->screen})) {
    return false;
  }
  scene->camera = camera_of(editor);
  scene->figure.arrived_at = LONG_AGO;
  room_view_t view = game_room_view(editor->game);
  scene_draw(scene, &view, 1, editor->screen, NULL);
  return true;
}
