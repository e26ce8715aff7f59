// Floor buttons: on for as long as a body is on them.
#pragma once

#include "sim/state.h"

void buttons_step(const sim_t *sim);
