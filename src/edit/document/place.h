// New things, cutscenes and commands, each with whatever it needs to be valid.
#pragma once

#include "edit/document/things.h"

// Adds a thing, and returns its index. It fills `cells`; or, if those are just one, takes its usual
// size with its foot there.
int thing_place(cJSON *room, kind_t kind, rect_t cells);

// The cells that thing_place would give it.
rect_t thing_footprint(cJSON *room, kind_t kind, rect_t cells);

// Adds a cutscene of one line, and returns its index.
int cutscene_add(cJSON *room);

// Adds the command with this first key, and locks the cutscene if it needs that.
void cutscene_add_command(const cJSON *rooms, cJSON *room, cJSON *cutscene, const char *name);
