// Cracked walls, which only a super dash breaks. One with a flag stays broken.
#pragma once

#include "sim/state.h"

// Breaks `thing` if it is a cracked wall, and says whether it was.
bool cracked_wall_break(const sim_t *sim, int thing);
