#include "app/controls.h"

#include "app/display.h"
#include "sim/cutscene.h"

#include <SDL.h>

enum { AIMING_LASTS_MS = 600 };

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
  ACTION_ADVANCE,
  ACTION_SKIP,
  ACTION_OVERVIEW,
  ACTION_MAP,
  ACTION_JOURNAL,
  ACTION_RESTART,
  ACTION_PAUSE,
  ACTION_COUNT,
} action_t;

static const struct {
  const char *name;
  input_button_t button;
} ACTIONS[ACTION_COUNT] = {
    {"left", 0},
    {"right", 0},
    {"jump", INPUT_JUMP},
    {"down", INPUT_DOWN},
    {"dash", INPUT_DASH},
    {"super-dash", INPUT_CHARGE},
    {"grab", INPUT_GRAB},
    {"first", INPUT_FIRE_FIRST},
    {"second", INPUT_FIRE_SECOND},
    {"advance", INPUT_ADVANCE},
    {"skip", INPUT_SKIP},
    {"overview", 0},
    {"map", 0},
    {"journal", 0},
    {"restart", 0},
    {"pause", 0},
};

// Keys go by their place on the keyboard, whatever is printed on them. Prompts show the first.
static const struct {
  action_t action;
  SDL_Scancode key;
  const char *code;
} BINDINGS[] = {
    {ACTION_LEFT, SDL_SCANCODE_A, "KeyA"},
    {ACTION_LEFT, SDL_SCANCODE_LEFT, "ArrowLeft"},
    {ACTION_RIGHT, SDL_SCANCODE_D, "KeyD"},
    {ACTION_RIGHT, SDL_SCANCODE_RIGHT, "ArrowRight"},
    {ACTION_JUMP, SDL_SCANCODE_SPACE, "Space"},
    {ACTION_JUMP, SDL_SCANCODE_W, "KeyW"},
    {ACTION_JUMP, SDL_SCANCODE_UP, "ArrowUp"},
    {ACTION_DOWN, SDL_SCANCODE_S, "KeyS"},
    {ACTION_DOWN, SDL_SCANCODE_DOWN, "ArrowDown"},
    {ACTION_DASH, SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {ACTION_DASH, SDL_SCANCODE_X, "KeyX"},
    {ACTION_CHARGE, SDL_SCANCODE_C, "KeyC"},
    {ACTION_GRAB, SDL_SCANCODE_F, "KeyF"},
    {ACTION_FIRST, SDL_SCANCODE_Q, "KeyQ"},
    {ACTION_SECOND, SDL_SCANCODE_E, "KeyE"},
    {ACTION_ADVANCE, SDL_SCANCODE_RETURN, "Enter"},
    {ACTION_SKIP, SDL_SCANCODE_BACKSPACE, "Backspace"},
    {ACTION_OVERVIEW, SDL_SCANCODE_V, "KeyV"},
    {ACTION_MAP, SDL_SCANCODE_M, "KeyM"},
    {ACTION_JOURNAL, SDL_SCANCODE_J, "KeyJ"},
    {ACTION_RESTART, SDL_SCANCODE_R, "KeyR"},
    {ACTION_PAUSE, SDL_SCANCODE_ESCAPE, "Escape"},
    {ACTION_PAUSE, SDL_SCANCODE_P, "KeyP"},
};

static bool is_held(const controls_t *controls, action_t action) {
  for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
    if (BINDINGS[i].action == action && (controls->keys_down >> i & 1)) {
      return true;
    }
  }
  return false;
}

static void press(controls_t *controls, game_t *game, action_t action, const transform_t *view) {
  if (game->screen != SCREEN_PLAY) {
    return;
  }
  input_button_t button = ACTIONS[action].button;
  if (button && button != INPUT_SKIP &&
      cutscenes_lock_controls(game->visit.stage, game->visit.now)) {
    button = INPUT_ADVANCE; // whichever button is under the finger
  }
  if (button == INPUT_ADVANCE && game_hurry_line(game)) {
    return;
  }
  if (button) {
    const body_t *body = &game->visit.now->player.body;
    vec_t ahead =
        vec_add(rect_centre(body->box), (vec_t){game->visit.now->player.facing * CELL, 0});
    point_t aim = camera_unproject(view, display_from_window(controls->pointer));
    latch_press(&controls->latch, button, controls->has_pointer ? point_floor(aim) : ahead);
  } else if (action == ACTION_OVERVIEW) {
    controls->overview = !controls->overview;
  } else if (action == ACTION_MAP) {
    game_show_map(game);
  } else if (action == ACTION_JOURNAL) {
    game_show_journal(game);
  } else if (action == ACTION_RESTART) {
    game_restart_room(game);
  } else if (action == ACTION_PAUSE) {
    game_pause(game);
  } else {
    controls->last_move = action == ACTION_LEFT ? -1 : 1;
  }
}

static void take_key(controls_t *controls, game_t *game, const SDL_KeyboardEvent *event,
                     const transform_t *view) {
  for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
    if (BINDINGS[i].key != event->keysym.scancode) {
      continue;
    }
    bool down = event->state == SDL_PRESSED;
    controls->keys_down = (controls->keys_down & ~(1U << i)) | (uint32_t)down << i;
    if (down && !event->repeat) {
      press(controls, game, BINDINGS[i].action, view);
    } else if (!is_held(controls, BINDINGS[i].action)) {
      latch_release(&controls->latch, ACTIONS[BINDINGS[i].action].button);
    }
  }
  bool left = is_held(controls, ACTION_LEFT);
  bool right = is_held(controls, ACTION_RIGHT);
  latch_steer(&controls->latch, left && right ? controls->last_move : right - left);
}

static void point_at(controls_t *controls, vec_t pointer, double now_ms) {
  controls->has_pointer = true;
  controls->pointer = pointer;
  controls->pointed_at = now_ms;
}

void controls_poll(controls_t *controls, game_t *game, const transform_t *view, double now_ms) {
  SDL_Event event;
  while (SDL_PollEvent(&event)) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
      take_key(controls, game, &event.key, view);
    } else if (event.type == SDL_MOUSEMOTION) {
      point_at(controls, (vec_t){event.motion.x, event.motion.y}, now_ms);
    } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button != SDL_BUTTON_MIDDLE) {
      point_at(controls, (vec_t){event.button.x, event.button.y}, now_ms);
      press(controls, game, event.button.button == SDL_BUTTON_LEFT ? ACTION_FIRST : ACTION_SECOND,
            view);
    }
  }
}

void controls_release(controls_t *controls) {
  SDL_ResetKeyboard();
  SDL_FlushEvents(SDL_KEYDOWN, SDL_KEYUP);
  SDL_FlushEvent(SDL_MOUSEBUTTONDOWN);
  controls->latch = (latch_t){0};
  controls->keys_down = 0;
}

camera_wish_t controls_wish(const controls_t *controls, double now_ms) {
  return (camera_wish_t){display_size(), controls->overview,
                         controls->has_pointer && now_ms - controls->pointed_at < AIMING_LASTS_MS};
}

cJSON *controls_describe(void) {
  cJSON *keys = cJSON_CreateObject();
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    cJSON *codes = cJSON_AddArrayToObject(keys, ACTIONS[action].name);
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
      if (BINDINGS[i].action == action) {
        cJSON_AddItemToArray(codes, cJSON_CreateString(BINDINGS[i].code));
      }
    }
  }
  return keys;
}
