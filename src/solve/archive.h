// The states that a search has found worth going back to, and which of them to go back to next.
#pragma once

#include "solve/features.h"
#include "solve/ledger.h"
#include "solve/trip.h"

typedef struct node node_t;
typedef struct interest interest_t;

typedef struct {
  arena_t arena;
  size_t bytes;
  ledger_t features;
  interest_t *interests; // in each feature, by its number
  entry_t *news;         // every entry that the ledger has taken, for the scouts' own
  int news_count, node_count;
  const node_t *foremost; // the most promising that has shadows
  int waypoints;          // the most that any state has passed
  struct {
    int *features;
    float *totals; // of their weights so far
    int count;
  } tiers[TIER_COUNT];
} archive_t;

// It holds only the state in which the search begins.
void archive_open(archive_t *archive, const stage_t *stage, const room_t *base, int shadow_count);
void archive_close(archive_t *archive);
bool archive_is_full(const archive_t *archive);

// Settles how likely each feature is to be picked, until the next call.
void archive_weigh(archive_t *archive);

// Picks a state, favouring features that have had the least work, and writes a trip from it.
node_t *archive_send(archive_t *archive, random_t *random, parcel_t *briefing);

// Reads what was found on the trip from that state. Gives the state at the goal, or NULL.
const node_t *archive_receive(archive_t *archive, node_t *from, parcel_t *report);

// Writes the moves from the beginning, and gives their count.
int archive_trace(const stage_t *stage, const node_t *last, move_t *moves);
