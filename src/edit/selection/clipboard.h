// Copying the selection as JSON, and pasting that.
#pragma once

#include "edit/state/state.h"

// As JSON, placed from its own top left; or NULL if nothing is selected.
cJSON *clipboard_copy(editor_t *editor);

// Adds a copy, with its top left in this cell, and selects it. False, with a refusal, if `text`
// is no such copy.
bool clipboard_paste(editor_t *editor, const char *text, vec_t cell);
