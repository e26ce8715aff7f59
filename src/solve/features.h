// What a search notices about a state. A feature is one coarse fact, such as where the player is or
// which doors are open, or several together. A state is worth keeping if it has a new feature.
#pragma once

#include "sim/room.h"

// By how many facts are put together. The fewer, the more a new one means. Combinations with loose
// parts and with gel are so many that they would crowd out the rest, so they have tiers of their
// own.
enum { TIER_ALONE, TIER_PAIRED, TIER_COMBINED, TIER_WHOLE, TIER_OF_PARTS, TIER_OF_GEL, TIER_COUNT };
enum { MAX_FEATURES = 256 };

typedef struct {
  hash_t hashes[MAX_FEATURES];
  int count;
} features_t;

static inline int feature_tier(hash_t feature) { return (int)(feature % TIER_COUNT); }

// It has none in the middle of an ordinary step or jump. `waypoints` is how many have been passed.
void features_list(const stage_t *stage, const room_t *base, const room_t *room, int waypoints,
                   features_t *features);

// How many things are on that were not in `base`.
int features_count_gains(const stage_t *stage, const room_t *base, const room_t *room);

// Of the long timer that is nearest to running out, in eighths of its length; or else all of them.
enum { ALL_THE_TIME = 8 };
int features_time_left(const stage_t *stage, const room_t *room);

// Of what is carried, and what has been switched on for good.
hash_t features_hash_lasting(const stage_t *stage, const room_t *room);

// Whether unsteady hands have brought `shadow` to as good as the same state.
bool features_are_alike(const stage_t *stage, const room_t *exact, const room_t *shadow);
