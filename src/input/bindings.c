#include "input/bindings.h"

enum { BINDINGS_VERSION = 1 };

const char *const REBOUND_NAMES[] = {"bound",  "removed",    "taken", "swapped", "shared",
                                     "needed", "fixed",      "menus", "unknown", "full",
                                     "clash",  "unreadable", NULL};

static const char *const ALWAYS_PAUSE[] = {"Escape", "Pad9"};
static const char *const WORK_MENUS[] = {
    "Enter", "NumpadEnter", "Space", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "KeyW",
    "KeyA",  "KeyS",        "KeyD",  "Pad0",    "Pad12",     "Pad13",     "Pad14",      "Pad15"};

bindings_t bindings_default(void) {
  bindings_t bindings = {0};
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    for (int i = 0; i < MOST_BINDINGS && ACTIONS[action].usual[i]; i++) {
      bindings.of[action][i] = control_find(ACTIONS[action].usual[i]);
    }
  }
  return bindings;
}

static int place_of(const bindings_t *bindings, action_t action, control_t control) {
  for (int i = 0; i < MOST_BINDINGS; i++) {
    if (bindings->of[action][i] == control) {
      return i;
    }
  }
  return NONE;
}

bool bindings_have(const bindings_t *bindings, action_t action, control_t control) {
  return control && place_of(bindings, action, control) != NONE;
}

static bool replace(bindings_t *bindings, action_t action, control_t old, control_t wanted) {
  int place = place_of(bindings, action, old);
  if (place != NONE) {
    bindings->of[action][place] = wanted;
  }
  return place != NONE;
}

static int family_count(const bindings_t *bindings, action_t action, bool on_pad) {
  int count = 0;
  for (int i = 0; i < MOST_BINDINGS; i++) {
    control_t control = bindings->of[action][i];
    count += control && control_is_on_pad(control) == on_pad;
  }
  return count;
}

// An action that comes with a control of a family always has one.
static bool lacks(const bindings_t *bindings, action_t action, bool on_pad) {
  if (family_count(bindings, action, on_pad)) {
    return false;
  }
  bindings_t usual = bindings_default();
  return family_count(&usual, action, on_pad) > 0;
}

static bool are_rivals(action_t a, action_t b) {
  return a != b && (ACTIONS[a].occasions & ACTIONS[b].occasions);
}

static bool clashes(const bindings_t *bindings, action_t action, control_t control) {
  bool found = false;
  for (action_t other = 0; other < ACTION_COUNT; other++) {
    found = found || (are_rivals(action, other) && bindings_have(bindings, other, control));
  }
  return found;
}

static rebound_kind_t fault_of(const bindings_t *bindings, action_t action) {
  for (int on_pad = 0; on_pad < 2; on_pad++) {
    if (lacks(bindings, action, on_pad)) {
      return REBOUND_NEEDED;
    }
    if (family_count(bindings, action, on_pad) > MOST_OF_A_FAMILY) {
      return REBOUND_FULL;
    }
  }
  for (int i = 0; i < COUNT_OF(WORK_MENUS) && (ACTIONS[action].occasions & IN_MENUS); i++) {
    if (bindings_have(bindings, action, control_find(WORK_MENUS[i]))) {
      return REBOUND_MENUS;
    }
  }
  for (int i = 0; i < MOST_BINDINGS; i++) {
    if (clashes(bindings, action, bindings->of[action][i])) {
      return REBOUND_CLASH;
    }
  }
  return REBOUND_BOUND;
}

// Takes `trial` and returns `result`, or else says what is wrong with it.
static rebound_t adopt(bindings_t *bindings, const bindings_t *trial, rebound_t result) {
  for (int i = 0; i < COUNT_OF(ALWAYS_PAUSE); i++) {
    if (!bindings_have(trial, ACTION_PAUSE, control_find(ALWAYS_PAUSE[i]))) {
      return (rebound_t){REBOUND_FIXED, ACTION_PAUSE};
    }
  }
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    rebound_kind_t fault = fault_of(trial, action);
    if (rebound_is_refusal(fault)) {
      return (rebound_t){fault, action};
    }
  }
  *bindings = *trial;
  return result;
}

// `taker` now has `old`, which its rivals cannot keep, so they go with the action that had it.
static bool move_sharers(bindings_t *trial, action_t taker, control_t old, control_t wanted) {
  bool moved = false;
  for (action_t other = 0; other < ACTION_COUNT; other++) {
    moved |= old && are_rivals(taker, other) && replace(trial, other, old, wanted);
  }
  return moved;
}

rebound_t bindings_change(bindings_t *bindings, action_t action, control_t old, control_t wanted) {
  if (!wanted) {
    return (rebound_t){REBOUND_UNKNOWN, action};
  }
  bindings_t trial = *bindings;
  replace(&trial, action, wanted, NO_CONTROL);
  if (wanted == old) {
    return adopt(bindings, &trial, (rebound_t){REBOUND_REMOVED, action});
  }
  if (!replace(&trial, action, old, wanted)) {
    return (rebound_t){REBOUND_FULL, action};
  }
  rebound_t result = {REBOUND_BOUND, action};
  for (action_t other = 0; other < ACTION_COUNT; other++) {
    if (are_rivals(action, other) && replace(&trial, other, wanted, NO_CONTROL)) {
      bool swaps = lacks(&trial, other, control_is_on_pad(wanted));
      replace(&trial, other, NO_CONTROL, swaps ? old : NO_CONTROL);
      result = (rebound_t){swaps ? REBOUND_SWAPPED : REBOUND_TAKEN, other};
      if (swaps && move_sharers(&trial, other, old, wanted)) {
        result.kind = REBOUND_SHARED;
      }
    }
  }
  return adopt(bindings, &trial, result);
}

cJSON *bindings_describe(const bindings_t *bindings) {
  cJSON *all = cJSON_CreateObject();
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    cJSON *codes = cJSON_AddArrayToObject(all, ACTIONS[action].name);
    for (int i = 0; i < MOST_BINDINGS; i++) {
      if (bindings->of[action][i]) {
        cJSON_AddItemToArray(codes, cJSON_CreateString(control_code(bindings->of[action][i])));
      }
    }
  }
  return all;
}

char *bindings_write(const bindings_t *bindings) {
  cJSON *root = bindings_describe(bindings);
  cJSON_AddNumberToObject(root, "version", BINDINGS_VERSION);
  return json_finish(root);
}

bool bindings_read(bindings_t *bindings, const char *text) {
  cJSON *root = cJSON_Parse(text);
  bool known = cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) == BINDINGS_VERSION;
  bindings_t trial = bindings_default(); // for an action that is newer than what was stored
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    const cJSON *codes = cJSON_GetObjectItem(root, ACTIONS[action].name);
    for (int i = 0; codes && i < MOST_BINDINGS; i++) {
      const char *code = cJSON_GetStringValue(cJSON_GetArrayItem(codes, i));
      trial.of[action][i] = code ? control_find(code) : NO_CONTROL;
    }
  }
  cJSON_Delete(root);
  return known && !rebound_is_refusal(adopt(bindings, &trial, (rebound_t){REBOUND_BOUND}).kind);
}
