// Where each kind's things go among a stage's, and the sets of kinds that a tick runs through.
#pragma once

#include "stage/stage.h"

// Sets all of that, and `thing_count`, from how many there are of each kind.
void sorting_lay_out(stage_t *stage, const int counts[KIND_COUNT]);
