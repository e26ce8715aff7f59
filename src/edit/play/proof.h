// The run that proves that the pack can be finished, which a link carries.
#pragma once

#include "edit/state/state.h"

// Keeps a copy of `inputs` as the pack's run, if they solve it.
bool editor_adopt_run(editor_t *editor, const cJSON *inputs);

// Tries the run again, if the pack has changed since.
int editor_proven_ticks(editor_t *editor);
