// What the pointer does, with each tool. A press, its drag and its release are one edit.
#pragma once

#include "edit/state/state.h"

typedef struct {
  bool secondary; // the right button, which takes away
  bool shift, alt;
} press_t;

// Takes up a brush, and a tool that can use it. An unknown one is ignored.
void tools_take_brush(editor_t *editor, brush_group_t group, const char *name);

// Each acts at the editor's pointer. drag.h has what happens between them.
void tools_press(editor_t *editor, press_t press);
void tools_release(editor_t *editor);
