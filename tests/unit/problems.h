// Problems in a form that is short to expect: "FILE: PATH: CODE NAME=VALUE ...", a line for each.
// A cause within another, or in a path, is in ( ), and a list's items are parted by commas.
#pragma once

#include "harness.h"

#include <string.h>

// These last until the next call.
const char *problems_outline(const problems_t *found);
const char *refusal_in(const cJSON *answer); // of the workshop; "" if it has none

#define EXPECT_PROBLEM(part, found) EXPECT_TEXT(part, problems_outline(found))
