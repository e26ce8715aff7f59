// All that the workshop's page can ask, as one call from JSON to JSON. web/workshop/view.ts has
// the shapes.
#pragma once

#include "edit/editor.h"

// Takes {do, ...} and gives {view, result?, refusal?, notice?}. The caller frees it.
// Places on the screen are shares of its width and height.
char *requests_answer(editor_t *editor, const char *request);
