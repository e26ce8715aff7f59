// Fits a thing to the cells that it was given, and reports where it cannot be.
#pragma once

#include "stage/stage.h"

// Works out the thing's box, reach, facing and arrival from its cells and the terrain.
bool placement_settle(const stage_t *stage, thing_t *thing, const json_t *at);

// Checks what depends on the other things, once all are settled.
void placement_check_neighbours(const stage_t *stage, int index, const json_t *at);

// The middle of a placed portal's mouth.
static inline vec_t placement_portal_centre(const thing_t *portal) {
  return rect_centre(rect_side(portal->box, dir_opposite(portal->facing), 0));
}
