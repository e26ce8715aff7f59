// Prints JSON as people write this project's files: a line for each row of a grid, thing or move.
#pragma once

#include <cJSON.h>

// Deletes `root`. The caller frees the text.
char *json_layout(cJSON *root);
