// Bullets and blobs of gel: small bodies that end at the first thing they meet.
#pragma once

#include "sim/pools.h"

enum { BULLET_SIZE = 10, BLOB_SIZE = 16 };

// With the pool full, each does nothing.
void projectile_fire_bullet(const sim_t *sim, vec_t from, vec_t velocity);
void projectile_fire_mark(const sim_t *sim, vec_t from, vec_t velocity, mark_kind_t mark);
void projectile_throw_blob(const sim_t *sim, vec_t from, vec_t velocity, gel_t gel);

void projectiles_step(const sim_t *sim);

// Takes away the bullets, and leaves the blobs.
void projectiles_disarm(const sim_t *sim);

// Removes those that a portal has left in its wall by closing.
void projectiles_drop_buried(const sim_t *sim);
