// What the pointer does, with each tool. A press, its drag and its release are one edit.
#pragma once

#include "edit/editor.h"

typedef struct {
  bool secondary; // the right button, which takes away
  bool shift, alt;
} press_t;

// Each acts at the editor's pointer. drag.h has what happens between them.
void tools_press(editor_t *editor, press_t press);
void tools_release(editor_t *editor);
