// The map as this player knows it: the rooms seen, and what stands between them and the rest.
#pragma once

#include "screens/views/shapes.h"

// `here` is the session whose place is marked, and from which a bench can be travelled to.
map_view_t map_view_of(const progress_t *progress, const session_t *here);
