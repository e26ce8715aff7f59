// Text that is entered a keystroke at a time. Each entry takes back the one before it, so that what
// is passed through on the way does no harm, and the whole is one step to undo.
#pragma once

#include "edit/state/state.h"

typedef struct {
  char field[FIELD_NAME_SIZE];
  int steps_before; // of the history
} entry_t;

// An entry's edit is made between these. The field is the room's, or that step's, or with NONE the
// selected item's. While `more_may_follow`, the next entry in the field takes this one back.
entry_t typing_begin_entry(editor_t *editor, bool of_room, int step, const char *key);
void typing_commit_entry(editor_t *editor, const entry_t *entry, bool more_may_follow);

// What has been typed stands.
void typing_end(editor_t *editor);

// Whether a field with this key is being typed into.
bool typing_is_in(const editor_t *editor, const char *key);
