#include "edit/editor/checks.h"

#include "edit/editor/editor.h"
#include "edit/editor/faults.h"
#include "edit/editor/preview.h"

// The first room with a problem, or NONE. Leaves the last that it looked at on show.
static int find_invalid_room(editor_t *editor) {
  EACH_IN (room, editor_rooms(editor)) {
    if (room.index != editor->room) {
      preview_show(editor, room.item);
      if (faults_first_problem(editor) != NONE) {
        return room.index;
      }
    }
  }
  return NONE;
}

bool checks_pass_room(editor_t *editor) {
  int problem = faults_first_problem(editor);
  if (problem != NONE) {
    faults_go_to(editor, problem);
    editor->notice = "mend-first";
  }
  return problem == NONE;
}

bool checks_pass_pack(editor_t *editor) {
  if (faults_first_problem(editor) == NONE && editor_has_several_rooms(editor) &&
      !editor->is_known_valid) {
    int room = find_invalid_room(editor);
    editor->is_known_valid = room == NONE;
    if (room == NONE) {
      preview_refresh(editor);
    } else {
      editor_switch_room(editor, room);
    }
  }
  return checks_pass_room(editor);
}
