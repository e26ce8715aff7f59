// What the pointer does, with each tool. A press, its drag and its release are one edit.
#pragma once

#include "edit/editor.h"

typedef struct {
  bool secondary; // the right button, which takes away
  bool shift, alt;
} press_t;

// Each acts at the editor's pointer.
void tools_press(editor_t *editor, press_t press);
void tools_drag(editor_t *editor);
void tools_release(editor_t *editor);

// Takes up a brush, and a tool that can use it. An unknown one is ignored.
void tools_take_brush(editor_t *editor, brush_group_t group, const char *name);

// From where the drag began to the pointer, or else the one under the pointer.
rect_t tools_cells(const editor_t *editor);
