// The three saves, as text: a copy of what the page has stored, and what it has yet to be given.
#pragma once

#include "base/fields.h"

enum { SLOT_COUNT = 3 };

typedef enum {
  SLOT_EMPTY,
  SLOT_VALID,
  SLOT_RECOVERED, // the latest save was damaged, and this is the one before it
  SLOT_DAMAGED,
  SLOT_NEWER, // than this release
} slot_state_t;

extern const char *const SLOT_STATE_NAMES[];

typedef struct {
  slot_state_t state;
  char *text;           // NULL if it is empty. What cannot be read is kept as it came.
  const char *to_store; // why it has to be, as page_store has it; or NULL
} slot_t;

typedef struct {
  slot_t list[SLOT_COUNT];
  int played;     // the one being played, or last played
  bool is_open;   // its game is being played
  bool has_input; // the player has done something in it since it was last saved
  int serial;     // rises with each change
} slots_t;

static inline bool slot_is_playable(const slot_t *slot) {
  return slot->state == SLOT_VALID || slot->state == SLOT_RECOVERED;
}

// What a stored save comes to, given the one before it. The caller frees its text.
slot_t slot_of_stored(const char *text, const char *previous);

// Takes in what storage holds: NULL if nothing, and the save before it. True unless there is a
// `text` that cannot be read.
bool slots_offer(slots_t *slots, int slot, const char *text, const char *previous);

// Takes ownership of a valid save.
void slots_put(slots_t *slots, int slot, char *text, const char *why);

// The save as this release writes it, which the caller frees. NULL, with a problem, if invalid.
char *slots_rewrite(source_t source, problems_t *problems);

// Each is NONE if there is no such slot.
int slots_first_empty(const slots_t *slots);
int slots_to_continue(const slots_t *slots); // the last played, or failing that the first playable

void slots_free(slots_t *slots);
