// The folding tool: fires shots, flies them, and opens a portal where one lands on paper.
// Each player has one. `which` is a portal's number in the room, and so also says whose gun it is.
#pragma once

#include "sim/state.h"

typedef struct {
  ray_t ray;
  ray_hit_t end;
  portal_t portal; // not open if the shot would be wasted
} aim_t;

static inline bool gun_can_fire(const room_t *room, int which) {
  return room->abilities & (ABILITY_FIRST_PORTAL << portal_end(which));
}

static inline bool gun_is_idle(const gun_t *gun) {
  return !gun->waiting && !gun->shots[0].flying && !gun->shots[1].flying;
}

// What a shot at `target` would do if nothing in the room moved while it flew.
aim_t gun_aim(const stage_t *stage, const room_t *room, int which, vec_t target);

void guns_step(const sim_t *sim);

// Drops the shots that are flying or waiting.
void gun_cancel(gun_t *gun);
