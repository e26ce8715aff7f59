// All that the workshop's page can ask, as one call from JSON to JSON. request_list.h declares it.
#pragma once

#include "edit/state/state.h"

// Takes {do, ...} and gives an `answer` of views/shape_list.h; or "null", having done nothing, if
// there is no such request. The caller frees it.
char *requests_answer(editor_t *editor, const char *request);
