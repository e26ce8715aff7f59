// Straight lines through a room, for shots and lines of sight.
#pragma once

#include "sim/state.h"

// From the middle of the pixel `origin` through that of `target`, which must be another.
ray_t ray_toward(vec_t origin, vec_t target);

vec_t ray_point(ray_t ray, int distance);

enum { ANY_DISTANCE = INT16_MAX };

// Where the ray first meets a slope or a cell with one of `traits`, leaves the room by a pit, or
// has gone further than `limit`.
ray_hit_t ray_cast(const stage_t *stage, ray_t ray, int traits, int limit);

// The distance at which it meets `box` between `from` and `to`, or NONE.
int ray_meets_box(ray_t ray, rect_t box, int from, int to);

// The distance at which it meets a solid thing between `from` and `to`, or NONE. To a portal shot,
// a fizzler is as good as solid.
int ray_meets_thing(const stage_t *stage, const room_t *room, ray_t ray, int from, int to,
                    bool is_shot);

// Whether a bullet could fly from one point to the other.
bool ray_is_clear(const stage_t *stage, const room_t *room, vec_t from, vec_t to);
