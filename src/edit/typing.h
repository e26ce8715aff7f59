// Text that is entered a keystroke at a time. Each entry takes back the one before it, so that what
// is passed through on the way does no harm, and the whole is one step to undo.
#pragma once

#include "edit/call.h"

// Commits what `edit` makes of the request. If that says "typing", the next may take it back.
void typing_enter(call_t *call, void (*edit)(call_t *call));

// What has been typed stands.
void typing_end(editor_t *editor);

// Whether a field with this key is being typed into.
bool typing_is_in(const editor_t *editor, const char *key);
