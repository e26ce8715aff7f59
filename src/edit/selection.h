// What is selected, and what can be done to it. None of these commits its edit.
#pragma once

#include "edit/editor.h"

#define EACH_SELECTED(each, editor, list)                                                          \
  EACH_ITEM (each, editor_room(editor), list)                                                      \
    if ((editor)->selection.has[list][(each).index])

typedef struct {
  list_t list;
  int index;
  cJSON *item; // NULL if there is none
} found_t;

void selection_clear(editor_t *editor);
void selection_choose(editor_t *editor, list_t list, int index);

// Those cells, and the things, wires and scenery within them.
void selection_choose_area(editor_t *editor, rect_t cells);

// The item, if just one is selected.
found_t selection_only(const editor_t *editor);
int selection_count(const editor_t *editor);

// In pixels; empty if nothing that has a place is selected.
rect_t selection_box(const editor_t *editor);

// The smallest item of that list at a point.
found_t item_at(const editor_t *editor, list_t list, vec_t point);

void selection_delete(editor_t *editor);
void selection_move(editor_t *editor, vec_t by);
void selection_flip(editor_t *editor, bool across);

// The least that it can be moved by.
int selection_pitch(const editor_t *editor, bool fine);

// As JSON, placed from its own top left; or NULL if nothing is selected.
cJSON *selection_copy(const editor_t *editor);

// Adds a copy, with its top left in this cell, and selects it. False, with a refusal, if `text`
// is no such copy.
bool selection_paste(editor_t *editor, const char *text, vec_t cell);
