// Where each kind's things go among a stage's, and what a tick needs to know of them in advance.
#pragma once

#include "stage/stage.h"

// Sets all of that, and `thing_count`, from how many there are of each kind.
void sorting_lay_out(stage_t *stage, const int counts[KIND_COUNT]);
