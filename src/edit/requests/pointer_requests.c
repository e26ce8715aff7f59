#include "edit/requests/pointer_requests.h"

#include "edit/editor/editor.h"
#include "edit/selection/selection.h"
#include "edit/tools/drag.h"
#include "edit/tools/tools.h"

enum { FARTHEST_POINTER = 380 * CELL };

void request_viewport(editor_t *editor, point_t top_left, point_t bottom_right) {
  editor->camera.viewport = (area_t){top_left.x, top_left.y, bottom_right.x, bottom_right.y};
  request_fit(editor);
}

void request_reframe(editor_t *editor, point_t top_left, point_t bottom_right,
                     bool shows_selection) {
  editor_camera_reframe(&editor->camera, editor_room_size(editor),
                        (area_t){top_left.x, top_left.y, bottom_right.x, bottom_right.y});
  rect_t box = selection_box(editor);
  if (shows_selection && box.w) {
    editor_camera_bring_into_view(&editor->camera, editor_room_size(editor), rect_centre(box));
  }
}

void request_fit(editor_t *editor) { editor_camera_fit(&editor->camera, editor_room_size(editor)); }

void request_pan(editor_t *editor, point_t by) {
  editor_camera_pan(&editor->camera, editor_room_size(editor), by);
}

void request_zoom(editor_t *editor, double factor, const point_t *about) {
  editor_camera_zoom(&editor->camera, editor_room_size(editor),
                     about ? *about : editor_camera_middle(&editor->camera), (float)factor);
}

void request_point(editor_t *editor, point_t at) {
  transform_t view = editor_camera_transform(&editor->camera);
  point_t place = camera_unproject(&view, at);
  editor->pointer = point_floor((point_t){clamp(place.x, -FARTHEST_POINTER, FARTHEST_POINTER),
                                          clamp(place.y, -FARTHEST_POINTER, FARTHEST_POINTER)});
  editor->has_pointer = true;
  drag_follow(editor);
}

void request_leave(editor_t *editor) { editor->has_pointer = false; }

void request_press(editor_t *editor, point_t at, bool secondary, bool shift, bool alt,
                   bool finger) {
  request_point(editor, at);
  editor->by_finger = finger;
  tools_press(editor, (press_t){secondary, shift, alt});
}

void request_cancel(editor_t *editor) {
  if (editor->drag.kind) {
    editor_take_back(editor);
  }
  selection_clear(editor);
}

void request_tool(editor_t *editor, tool_t tool) { editor->tool = tool; }
