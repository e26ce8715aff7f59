// The flags that a pack's things and cutscenes set and read. Each function takes any part of a
// draft: a list of rooms, a room or a copied selection.
#pragma once

#include "edit/document/draft.h"

bool key_sets_flag(const char *key);

void flags_rename(cJSON *part, const char *old, const char *name);

// A name that neither part has for a flag, made from `stem`. `other` may be NULL.
const char *flags_unused(const cJSON *part, const cJSON *other, const char *stem,
                         char name[NAME_SIZE]);

// Gives a new name, throughout `copy`, to each flag that both it and `rooms` set.
void flags_separate(cJSON *copy, const cJSON *rooms);

// When the one thing that sets a flag is to set a new one, has whatever reads it follow.
void flags_follow(cJSON *rooms, const char *old, const char *name);
