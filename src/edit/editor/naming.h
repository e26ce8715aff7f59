// Renaming, with the checks that a new name has to pass.
#pragma once

#include "edit/state/state.h"

// Gives another name to the edited room, the selected thing or cutscene, or an option of that
// cutscene, and has whatever names it follow. One that is taken or too long is refused with a
// notice.
void naming_rename(editor_t *editor, cJSON *object, const char *name);
