// Which controls do which action. No change is taken that would leave the game unplayable.
#pragma once

#include "base/fields.h"
#include "input/actions.h"
#include "input/control.h"

typedef struct {
  control_t of[ACTION_COUNT][MOST_BINDINGS]; // in the order that prompts prefer; gaps are empty
} bindings_t;

typedef enum {
  REBOUND_BOUND,
  REBOUND_REMOVED,
  REBOUND_TAKEN,   // from another action, which has more
  REBOUND_SWAPPED, // with another action, which had no more
  REBOUND_SHARED,  // swapped, and so did a third action that shared the old control
  // The rest are refusals, which change nothing.
  REBOUND_NEEDED,  // it is the last that an action has
  REBOUND_FIXED,   // Esc and Start always pause
  REBOUND_MENUS,   // it works the menus, so it cannot also close one
  REBOUND_UNKNOWN, // it is the browser's
  REBOUND_FULL,
  REBOUND_CLASH,
  REBOUND_UNREADABLE, // of what was stored
} rebound_kind_t;

// What came of a change, and the action that it concerns.
typedef struct {
  rebound_kind_t kind;
  action_t action;
} rebound_t;

extern const char *const REBOUND_NAMES[];

static inline bool rebound_is_refusal(rebound_kind_t kind) { return kind >= REBOUND_NEEDED; }

bindings_t bindings_default(void);

bool bindings_have(const bindings_t *bindings, action_t action, control_t control);

// Gives `action` the control `wanted`, in place of `old` if there is one. Asking for the one that
// is being replaced removes it.
rebound_t bindings_change(bindings_t *bindings, action_t action, control_t old, control_t wanted);

// Each action's codes, by its name. The caller deletes it.
cJSON *bindings_describe(const bindings_t *bindings);

// Stored JSON is taken whole or, with false, not at all.
bool bindings_read(bindings_t *bindings, const char *text);
char *bindings_write(const bindings_t *bindings); // the caller frees it
