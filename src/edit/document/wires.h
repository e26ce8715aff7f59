// A draft's wires.
#pragma once

#include "edit/document/things.h"

// Its item is NULL if there is none.
listed_t wire_between(const cJSON *room, const cJSON *from, const cJSON *to);

// Joins two things, whichever way round they can be. Returns the wire's index, or NONE.
int wire_add(cJSON *room, cJSON *from, cJSON *to);
