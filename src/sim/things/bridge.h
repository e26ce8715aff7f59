// Light bridges: solid beams. One leaves a portal along the mouth's low side, where a player can
// walk out onto it, and stops short of a body that is in its way.
#pragma once

#include "sim/state.h"

enum { BRIDGE_THICKNESS = 8 };

// The middle of a bridge's first pixels: along the low side of its emitter's cell.
static inline vec_t bridge_source(const thing_t *emitter) {
  return rect_centre(
      rect_side(rect_side(emitter->box, dir_along(emitter->facing), BRIDGE_THICKNESS),
                dir_opposite(emitter->facing), 1));
}
