// The features that have been come upon, each with the fewest moves that it has taken.
#pragma once

#include "base/hash.h"

typedef struct {
  hash_t feature;
  int depth;
} entry_t;

typedef struct {
  entry_t *entries; // in the order in which they were first made
  int count;
  int *slots; // each 0, or one more than an entry's index
  int bits;   // of the count of slots
} ledger_t;

// Whether the feature is new, or used to take far more moves.
bool ledger_lacks(const ledger_t *ledger, entry_t entry);

// The index of its entry, or NONE.
int ledger_find(const ledger_t *ledger, hash_t feature);

// In place of any entry for the same feature.
void ledger_enter(ledger_t *ledger, entry_t entry);

void ledger_free(ledger_t *ledger);
