#include "workshop.h"

#include "edit/editor/editor.h"

#include <stdio.h>
#include <stdlib.h>

editor_t editor;

static void ignore_batch(const batch_t *batch) { (void)batch; }

void open_workshop(void) {
  static scene_t scene;
  editor_free(&editor);
  open_game();
  scene.serial = NONE;
  scene.painter.submit = ignore_batch;
  editor_start(&editor, &game, &scene);
}

static const cJSON *send(const char *request) {
  static cJSON *answer;
  cJSON_Delete(answer);
  char *text = requests_answer(&editor, request);
  answer = cJSON_Parse(text);
  free(text);
  TEST_ASSERT_TRUE_MESSAGE(cJSON_IsObject(answer), "the request is unknown");
  return answer;
}

const cJSON *ask(const char *format, ...) {
  char members[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(members, sizeof members, format, arguments);
  va_end(arguments);
  return send(quoted("{%s}", members).text);
}

const cJSON *ask_with(const char *name, const char *text) {
  cJSON *request = cJSON_CreateObject();
  put_text(request, "do", name);
  put_text(request, "name", "fuzz");
  put_text(request, "text", text);
  char *printed = json_finish(request);
  const cJSON *answer = send(printed);
  free(printed);
  return answer;
}

void point_at(const char *request, vec_t cell, const char *more) {
  transform_t view = editor_camera_transform(&editor.camera);
  point_t at = transform_apply(&view, point_of(rect_centre(cell_rect(cell))));
  ask("'do':'%s','x':%f,'y':%f%s", request, at.x / editor.camera.screen.x,
      at.y / editor.camera.screen.y, more);
}

void drag(vec_t from, vec_t to) {
  point_at("press", from, "");
  point_at("point", to, "");
  ask("'do':'release'");
}

void place(const char *group, const char *name, vec_t cell) {
  ask("'do':'brush','group':'%s','name':'%s'", group, name);
  drag(cell, cell);
}

void build_wired_pair(void) {
  open_workshop();
  place("kind", "button", (vec_t){6, 14});
  place("kind", "laser", (vec_t){10, 14});
  ask("'do':'tool','name':'wire'");
  drag((vec_t){10, 14}, (vec_t){6, 14});
  ask("'do':'tool','name':'select'");
}
