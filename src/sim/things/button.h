// Floor buttons and unseen sensors: on for as long as a body is in them.
#pragma once

#include "sim/state.h"

void buttons_step(const sim_t *sim);
