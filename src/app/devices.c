#include "app/devices.h"

#include "app/display.h"
#include "app/page.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define STICK_ACROSS 0.3F
#define STICK_DOWN 0.7F // further, so that a run that is not quite level does not let go of a rope
#define STICK_AIMS 0.5F // a stick that springs back leaves the aim where it was

// A command from the page, whose argument is usually a JSON list.
typedef struct {
  controls_t *controls;
  game_t *game;
  const char *text;
  const cJSON *list;
} call_t;

static const char *word(call_t call, int index) { return json_text_at(call.list, index); }

static float number(call_t call, int index) {
  const cJSON *item = cJSON_GetArrayItem(call.list, index);
  return cJSON_IsNumber(item) ? (float)item->valuedouble : 0;
}

static point_t pair(call_t call) { return (point_t){number(call, 0), number(call, 1)}; }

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

// Lets go of everything, and drops the events that are waiting.
static void release(call_t call) {
  SDL_ResetKeyboard();
  SDL_FlushEvents(SDL_KEYDOWN, SDL_KEYUP);
  SDL_FlushEvent(SDL_MOUSEBUTTONDOWN);
  controls_release(call.controls, call.game);
}

static void release_and_pause(call_t call) {
  release(call);
  game_pause(call.game);
}

static void choose(call_t call) {
  long option = strtol(call.text, NULL, 10);
  latch_press(&call.controls->latch, (input_button_t)(option * INPUT_OPTION), (vec_t){0});
}

static void take_button(call_t call) {
  controls_set(call.controls, call.game, control_find(word(call, 0)), number(call, 1) > 0);
}

static void take_finger(call_t call) {
  int action = action_find(word(call, 0));
  if (action != NONE) {
    controls_hold(call.controls, call.game, HOLDER_FINGER, (action_t)action, number(call, 1) > 0);
  }
}

static void take_move_stick(call_t call) {
  point_t tilt = pair(call);
  controls_hold(call.controls, call.game, HOLDER_STICK, ACTION_LEFT, tilt.x < -STICK_ACROSS);
  controls_hold(call.controls, call.game, HOLDER_STICK, ACTION_RIGHT, tilt.x > STICK_ACROSS);
  controls_hold(call.controls, call.game, HOLDER_STICK, ACTION_DOWN,
                tilt.y > greater(STICK_DOWN, fabsf(tilt.x)));
}

static void take_aim_stick(call_t call) {
  if (point_length(pair(call)) >= STICK_AIMS) {
    call.controls->aimer = (aimer_t){AIM_HEADING, pair(call)};
  }
}

static void aim_at_finger(call_t call) {
  call.controls->aimer = (aimer_t){AIM_FINGER, display_from_window(point_floor(pair(call)))};
}

static void stop_aiming(call_t call) {
  call.controls->aimer = (aimer_t){AIM_AHEAD};
  call.controls->drawn = 0;
}

static void show_bindings(const controls_t *controls, rebound_t news, const char *code) {
  cJSON *root = cJSON_CreateObject();
  cJSON_AddItemToObject(root, "bindings", bindings_describe(&controls->bindings));
  if (code) {
    const char *words[] = {REBOUND_NAMES[news.kind], ACTIONS[news.action].name, code};
    cJSON_AddItemToObject(root, "rebound", cJSON_CreateStringArray(words, COUNT_OF(words)));
  }
  char *json = json_finish(root);
  page_show_bindings(json);
  free(json);
}

static void bind(call_t call) {
  int action = action_find(word(call, 0));
  if (action != NONE) {
    rebound_t news = bindings_change(&call.controls->bindings, (action_t)action,
                                     control_find(word(call, 1)), control_find(word(call, 2)));
    if (!rebound_is_refusal(news.kind)) {
      page_keep("bindings", call.text);
    }
    show_bindings(call.controls, news, word(call, 2));
  }
}

static void read_bindings(call_t call) {
  call.controls->bindings = bindings_default();
  bool valid = !*call.text || bindings_read(&call.controls->bindings, call.text);
  show_bindings(call.controls, (rebound_t){REBOUND_UNREADABLE}, valid ? NULL : "");
}

static const struct {
  const char *name;
  void (*run)(call_t call);
} COMMANDS[] = {
    {"button", take_button},         // code, 1 or 0
    {"finger", take_finger},         // action, 1 or 0
    {"move-stick", take_move_stick}, // x and y, from -1 to 1
    {"aim-stick", take_aim_stick},
    {"aim-at", aim_at_finger}, // x and y on the canvas, in CSS pixels
    {"stop-aiming", stop_aiming},
    {"choose", choose}, // an option, from 1
    {"release-keys", release},
    {"pause", release_and_pause},
    {"bind", bind},                   // action, the code to replace or "", the new code
    {"read-bindings", read_bindings}, // what is stored, or ""
};

void devices_command(controls_t *controls, game_t *game, const char *name, const char *argument) {
  for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
    if (strcmp(name, COMMANDS[i].name) == 0) {
      cJSON *list = cJSON_Parse(argument);
      COMMANDS[i].run((call_t){controls, game, argument, list});
      cJSON_Delete(list);
    }
  }
}
