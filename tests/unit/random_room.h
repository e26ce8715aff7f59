// Seeded rooms with a little of everything in them.
#pragma once

#include "harness.h"

enum { COLUMNS = 22, ROWS = 14 };

// Opens the next, with every ability.
void open_random_room(void);
