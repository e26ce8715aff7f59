// All that a player can do with a key, a button or a finger.
#pragma once

#include "sim/input.h"

typedef enum {
  ACTION_LEFT,
  ACTION_RIGHT,
  ACTION_JUMP,
  ACTION_DOWN,
  ACTION_DASH,
  ACTION_CHARGE,
  ACTION_GRAB,
  ACTION_FIRST,
  ACTION_SECOND,
  ACTION_AIM_UP, // these four are in the order of dir_t
  ACTION_AIM_LEFT,
  ACTION_AIM_DOWN,
  ACTION_AIM_RIGHT,
  ACTION_AIM_NEXT,
  ACTION_ADVANCE,
  ACTION_SKIP,
  ACTION_REWIND,
  ACTION_HINT,
  ACTION_OVERVIEW,
  ACTION_MAP,
  ACTION_JOURNAL,
  ACTION_RESTART,
  ACTION_PAUSE,
  ACTION_COUNT,
} action_t;

// When an action has a meaning. Two that never have one together can share a control.
typedef enum {
  IN_PLAY = 1 << 0,
  IN_TALK = 1 << 1,  // a cutscene has locked the controls
  IN_MENUS = 1 << 2, // it closes the menu that it opens
} occasion_t;

enum { MOST_OF_A_FAMILY = 3, MOST_BINDINGS = 2 * MOST_OF_A_FAMILY };

typedef struct {
  const char *name;
  int occasions;
  input_button_t button;
  const char *usual[MOST_BINDINGS]; // codes, as input/control.h has them
} action_info_t;

extern const action_info_t ACTIONS[ACTION_COUNT];

// The action with this name, or NONE.
int action_find(const char *name);
