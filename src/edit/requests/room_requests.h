// Requests about the room: its selection, its properties and its cutscenes.
#pragma once

#include "edit/state/state.h"

void request_select_all(editor_t *editor);
void request_nudge(editor_t *editor, int x, int y, bool fine);
char *request_copy(editor_t *editor);
void request_paste(editor_t *editor, const char *text);

// A field of the room; or of that step of the selected cutscene; or, for NONE, of the selected
// item.
void request_set(editor_t *editor, bool of_room, int step, const char *key, const char *typed,
                 bool typing);

// As they were typed. One that is NULL, or no length, stays as it is.
void request_resize(editor_t *editor, const char *columns, const char *rows);
void request_grow(editor_t *editor, dir_t side, int by);

void request_add_cutscene(editor_t *editor);
void request_add_command(editor_t *editor, const char *name);
void request_shuffle_command(editor_t *editor, int step, int by); // as list_shuffle
