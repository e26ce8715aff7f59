// Portals: where one fits, opening it, and the one routine that teleports a body. Each player has a
// pair, and `which` is a portal's number in the room.
#pragma once

#include "sim/state.h"

// Where portal `which` would open for a shot that ends at `hit`. Its `open` is false if nowhere.
portal_t portal_fit(const stage_t *stage, const room_t *room, int which, ray_hit_t hit);

// Moves a portal, first pushing bodies out of its pocket.
// If one has no room to come out, nothing changes and the result is false.
bool portal_replace(const sim_t *sim, int which, portal_t portal);

// Closes one, which nothing can prevent: a body with no room to come out of either of the pair's
// pockets is crushed.
void portal_close(const sim_t *sim, int which);

// The same, with the sparks of a wasted shot.
void portal_burn_out(const sim_t *sim, int which);

// Closes each that has lost some of the white gel that it was opened on.
void portals_step(const sim_t *sim);

// Takes a body whose centre is on the surface of portal `entry` to its twin. Projectiles keep
// their heading, turned; all else leaves straight out.
// False if the way out is blocked.
bool portal_teleport(const sim_t *sim, body_t *body, body_ref_t who, int entry);
