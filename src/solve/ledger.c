#include "solve/ledger.h"

#include "base/fields.h"
#include "base/memory.h"

#include <stdlib.h>

enum { LEAST_BITS = 6, FEW_MOVES = 4 };

// The slot that holds this hash, or the empty one where it would go.
static int *slot_of(const ledger_t *ledger, hash_t hash) {
  uint32_t at = hash * 2654435761U >> (32 - ledger->bits);
  while (ledger->slots[at] && ledger->entries[ledger->slots[at] - 1].feature != hash) {
    at = (at + 1) & ((1U << ledger->bits) - 1);
  }
  return &ledger->slots[at];
}

int ledger_find(const ledger_t *ledger, hash_t feature) {
  return ledger->slots ? *slot_of(ledger, feature) - 1 : NONE;
}

bool ledger_lacks(const ledger_t *ledger, entry_t entry) {
  int index = ledger_find(ledger, entry.feature);
  return index == NONE || entry.depth + entry.depth / 3 + FEW_MOVES < ledger->entries[index].depth;
}

static void grow(ledger_t *ledger) {
  free(ledger->slots);
  ledger->bits = int_max(ledger->bits + 1, LEAST_BITS);
  ledger->slots = memory_take(sizeof(int) << ledger->bits);
  for (int i = 0; i < ledger->count; i++) {
    *slot_of(ledger, ledger->entries[i].feature) = i + 1;
  }
}

void ledger_enter(ledger_t *ledger, entry_t entry) {
  if (2 * (ledger->count + 1) > 1 << ledger->bits) {
    grow(ledger);
  }
  int *slot = slot_of(ledger, entry.feature);
  if (!*slot) {
    LIST_APPEND(ledger->entries, ledger->count, entry);
    *slot = ledger->count;
  }
  ledger->entries[*slot - 1] = entry;
}

void ledger_free(ledger_t *ledger) {
  free(ledger->entries);
  free(ledger->slots);
  *ledger = (ledger_t){0};
}
