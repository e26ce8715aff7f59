// The resting places that a search has found worth going back to. One is kept only if it shows
// something new, and only if unsteady pilots got there too: their states are kept beside it.
#pragma once

#include "solve/hands.h"

enum { SHADOW_COUNT = 5, TIER_COUNT = 3 };

typedef struct node node_t;
struct node {
  const node_t *parent;
  const move_t *moves;   // from the parent
  int move_count, depth; // depth is the moves from the start
  int progress;          // waypoints passed
  int distance;          // from the next waypoint, or the goal
  int picks;
  const room_t *rooms[1 + SHADOW_COUNT]; // the exact one first
};

typedef struct {
  arena_t arena;
  size_t bytes;
  hash_t *seen;
  int seen_count;
  node_t **tiers[TIER_COUNT]; // by what was new: a place; a cube or gel; a portal
  int counts[TIER_COUNT];
} archive_t;

void archive_open(archive_t *archive);
bool archive_is_full(const archive_t *archive);

// The first tier in which this state shows something new, or NONE.
int archive_novelty(const archive_t *archive, const stage_t *stage, const room_t *room,
                    int progress);

// Copies the node, with its moves and rooms.
const node_t *archive_add(archive_t *archive, const stage_t *stage, int tier, node_t node);

// One to go on from, favouring those that are further along and have been tried least.
const node_t *archive_pick(archive_t *archive, random_t *random);

// Whether an unsteady pilot has ended up as good as where the exact one did.
bool archive_is_alike(const stage_t *stage, const room_t *exact, const room_t *shadow);
