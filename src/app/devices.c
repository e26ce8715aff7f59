#include "app/devices.h"

#include "app/display.h"
#include "screens/menus.h"

#include <SDL.h>

#define STICK_ACROSS 0.3F
#define STICK_DOWN 0.7F // further, so that a run that is not quite level does not let go of a rope
#define STICK_AIMS 0.5F // a stick that springs back leaves the aim where it was

void devices_start(controls_t *controls, const transform_t *view) {
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  controls->bindings = bindings_default();
  controls->view = view;
}

static void point_mouse(controls_t *controls, vec_t css_pixels, double now_ms) {
  controls->aimer = (aimer_t){AIM_MOUSE, display_from_window(css_pixels)};
  controls->pointed_at = now_ms;
}

void devices_poll(controls_t *controls, game_t *game, double now_ms, double elapsed_ms) {
  SDL_Event event;
  while (SDL_PollEvent(&event)) {
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) &&
        (int)event.key.keysym.scancode < FIRST_MOUSE_BUTTON) {
      controls_set(controls, game, (control_t)event.key.keysym.scancode, event.key.state);
    } else if (event.type == SDL_MOUSEMOTION) {
      point_mouse(controls, (vec_t){event.motion.x, event.motion.y}, now_ms);
    } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
               event.button.button <= SDL_BUTTON_RIGHT) {
      if (event.button.state) {
        point_mouse(controls, (vec_t){event.button.x, event.button.y}, now_ms);
      }
      controls_set(controls, game, FIRST_MOUSE_BUTTON + event.button.button - SDL_BUTTON_LEFT,
                   event.button.state);
    }
  }
  controls_step(controls, game, elapsed_ms);
}

void devices_release(controls_t *controls, game_t *game) {
  SDL_ResetKeyboard();
  SDL_FlushEvents(SDL_KEYDOWN, SDL_KEYUP);
  SDL_FlushEvent(SDL_MOUSEBUTTONDOWN);
  controls_release(controls, game);
}

void devices_pause(controls_t *controls, game_t *game) {
  devices_release(controls, game);
  game_pause(game);
}

void devices_choose(controls_t *controls, int option) {
  latch_press(&controls->latch, (input_button_t)(option * INPUT_OPTION), (vec_t){0});
}

void devices_press(controls_t *controls, game_t *game, const char *code, bool down) {
  controls_set(controls, game, control_find(code), down);
}

void devices_touch(controls_t *controls, game_t *game, const char *name, bool down) {
  int action = action_find(name);
  if (action != NONE) {
    controls_hold(controls, game, HOLDER_FINGER, (action_t)action, down);
  }
}

void devices_move_stick(controls_t *controls, game_t *game, point_t tilt) {
  controls_hold(controls, game, HOLDER_STICK, ACTION_LEFT, tilt.x < -STICK_ACROSS);
  controls_hold(controls, game, HOLDER_STICK, ACTION_RIGHT, tilt.x > STICK_ACROSS);
  controls_hold(controls, game, HOLDER_STICK, ACTION_DOWN,
                tilt.y > greater(STICK_DOWN, fabsf(tilt.x)));
}

void devices_aim_stick(controls_t *controls, point_t tilt) {
  if (point_length(tilt) >= STICK_AIMS) {
    controls->aimer = (aimer_t){AIM_HEADING, tilt};
  }
}

void devices_aim_at(controls_t *controls, point_t css_pixels) {
  controls->aimer = (aimer_t){AIM_FINGER, display_from_window(point_floor(css_pixels))};
}

void devices_stop_aiming(controls_t *controls) {
  controls->aimer = (aimer_t){AIM_AHEAD};
  controls->drawn = 0;
}
