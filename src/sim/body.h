// Moves boxes through a room: the one path for the player and for cubes.
#pragma once

#include "sim/state.h"

typedef struct {
  int stopped;    // a bit for each direction in which it met something
  fixed_t impact; // its speed on landing, if it has just landed
  int left_by;    // the portal that it came out of, or NONE
} motion_t;

// A body at rest at `box`, which drawing will not blend to.
void body_place(body_t *body, rect_t box);

// One tick of gravity.
void body_fall(const room_t *room, body_t *body);

// Advances `who` by its velocity, x then y, through any portal on the way, slipping round corners
// that it clips by up to `slip` pixels. It never ends inside a solid.
motion_t body_move(const sim_t *sim, int who, int slip);

// Whether the body has touched spikes with a box this much smaller, or fallen out of the room.
bool body_is_doomed(const sim_t *sim, const body_t *body, vec_t inset);
