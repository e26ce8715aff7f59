// The options of a cutscene's choices, and the steps that run "when" one was taken.
#pragma once

#include "edit/document/draft.h"

// The first of `commands` that is the option of this name, or NULL.
cJSON *option_find(const cJSON *commands, const char *name);

const char *option_unused_name(const cJSON *commands, char name[NAME_SIZE]);

// Renames it, in the steps that wait on it too.
void option_rename(cJSON *option, const char *name);
