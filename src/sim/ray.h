// Straight lines through a room, for shots and lines of sight.
#pragma once

#include "sim/state.h"

// From the middle of the pixel `origin` through that of `target`, which must be another.
ray_t ray_toward(vec_t origin, vec_t target);

vec_t ray_point(ray_t ray, int distance);

// Where the ray first meets a cell with one of `traits`, or leaves the room by a pit.
ray_hit_t ray_cast(const stage_t *stage, ray_t ray, int traits);

// The distance at which it meets a solid thing between `from` and `to`, or NONE.
int ray_meets_thing(const stage_t *stage, const room_t *room, ray_t ray, int from, int to);
