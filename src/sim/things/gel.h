// Gel on the terrain: each face holds a set of intervals. The same gel merges, new gel cuts old,
// and water only cuts.
#pragma once

#include "sim/pools.h"

// Paints from `low` up to `high`, clipped to the face. With the pool full, paint that would need
// another interval does not take.
void gel_paint(const sim_t *sim, int face, int low, int high, gel_t gel);

// The length of all the paint together.
int gel_length(const stage_t *stage, const room_t *room);

// The interval that covers a place on a face, or NULL.
const paint_t *gel_paint_at(const stage_t *stage, const room_t *room, int face, int place);

// The gel that covers most of where `box` is against a face; GEL_WATER if none does.
gel_t gel_touching(const stage_t *stage, const room_t *room, int face, rect_t box);
