// What is selected, and what can be done to it. None of these commits its edit.
#pragma once

#include "edit/selection/items.h"

#define EACH_SELECTED(each, editor, list)                                                          \
  EACH_ITEM (each, editor_room(editor), list)                                                      \
    if ((editor)->selection.has[list][(each).index])

void selection_clear(editor_t *editor);
void selection_choose(editor_t *editor, list_t list, int index);

// Those cells, and the things, wires and scenery within them.
void selection_choose_area(editor_t *editor, rect_t cells);

// The item, if just one is selected.
found_t selection_only(const editor_t *editor);
int selection_count(const editor_t *editor);

// In pixels; empty if nothing that has a place is selected.
rect_t selection_box(const editor_t *editor);

// Whether an item moves, or is copied, with the selection. A wire goes with its two things.
bool selection_takes_along(const editor_t *editor, list_t list, listed_t each);

void selection_delete(editor_t *editor);
void selection_move(editor_t *editor, vec_t by);
void selection_flip(editor_t *editor, bool across);

// The least that it can be moved by.
int selection_pitch(const editor_t *editor, bool fine);
