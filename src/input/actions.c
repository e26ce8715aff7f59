#include "input/actions.h"

#include "base/fields.h"

#include <string.h>

enum { IN_ROOM = IN_PLAY | IN_TALK, ALWAYS = IN_ROOM | IN_MENUS };

const action_info_t ACTIONS[ACTION_COUNT] = {
    {"left", IN_PLAY, 0, {"KeyA", "ArrowLeft", "Pad14"}},
    {"right", IN_PLAY, 0, {"KeyD", "ArrowRight", "Pad15"}},
    {"jump", IN_PLAY, INPUT_JUMP, {"Space", "KeyW", "ArrowUp", "Pad0", "Pad4"}},
    {"down", IN_PLAY, INPUT_DOWN, {"KeyS", "ArrowDown", "Pad13"}},
    {"dash", IN_PLAY, INPUT_DASH, {"KeyX", "Pad5"}}, // not Shift: see web/input/keys.ts
    {"super-dash", IN_PLAY, INPUT_CHARGE, {"KeyC", "Pad1"}},
    {"grab", IN_PLAY, INPUT_GRAB, {"KeyF", "Pad2"}},
    {"first", IN_PLAY, INPUT_FIRE_FIRST, {"MouseLeft", "KeyQ", "Pad6"}},
    {"second", IN_PLAY, INPUT_FIRE_SECOND, {"MouseRight", "KeyE", "Pad7"}},
    {"aim-up", IN_PLAY, 0, {"KeyO", "Numpad8"}},
    {"aim-left", IN_PLAY, 0, {"KeyK", "Numpad4"}},
    {"aim-down", IN_PLAY, 0, {"KeyL", "Numpad5", "Numpad2"}},
    {"aim-right", IN_PLAY, 0, {"Semicolon", "Numpad6"}},
    {"aim-next", IN_PLAY, 0, {"KeyI", "Numpad0"}},
    {"advance", IN_TALK, INPUT_ADVANCE, {"Enter", "Pad0"}},
    {"skip", IN_TALK, INPUT_SKIP, {"Backspace", "Pad1"}},
    {"rewind", IN_ROOM, 0, {"KeyZ", "Pad3"}},
    {"hint", IN_ROOM, 0, {"KeyH", "Pad12"}},
    {"overview", IN_ROOM, 0, {"KeyV", "Pad11"}},
    {"map", ALWAYS, 0, {"KeyM", "Pad8"}},
    {"journal", ALWAYS, 0, {"KeyJ"}},
    {"restart", IN_ROOM, 0, {"KeyR"}},
    {"pause", ALWAYS, 0, {"Escape", "KeyP", "Pad9"}},
};

int action_find(const char *name) {
  for (int action = 0; action < ACTION_COUNT; action++) {
    if (strcmp(ACTIONS[action].name, name) == 0) {
      return action;
    }
  }
  return NONE;
}
