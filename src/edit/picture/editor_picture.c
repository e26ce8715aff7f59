#include "edit/picture/editor_picture.h"

#include "edit/picture/overlay.h"
#include "screens/picture.h"

bool editor_picture_draw_room(const editor_t *editor) {
  scene_t *scene = editor->scene;
  if (!game_prepare_scene(editor->game, scene, (camera_input_t){editor->camera.screen})) {
    return false;
  }
  scene->camera = editor_camera_for_scene(&editor->camera);
  scene->figures[0].arrived_at = LONG_AGO;
  room_view_t view = game_room_view(editor->game);
  scene_draw(scene, &view, 1, editor->camera.screen, NULL);
  return true;
}

bool editor_picture_draw(const editor_t *editor) {
  bool has_drawn = editor_picture_draw_room(editor);
  if (has_drawn) {
    overlay_draw(editor);
  }
  return has_drawn;
}
