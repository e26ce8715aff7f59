// Launch plates: they throw any body in an arc that ends with its feet at one place.
#pragma once

#include "sim/state.h"

void launcher_touch(const sim_t *sim, int launcher, body_ref_t who);
