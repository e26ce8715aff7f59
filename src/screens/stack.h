// The screens that are open, each over the one that it was opened from.
#pragma once

#include "session/session.h"

typedef enum {
  SCREEN_TITLE,
  SCREEN_PLAY,
  SCREEN_PAUSE,
  SCREEN_TRIALS,
  SCREEN_REPLAY,
  SCREEN_MAP,
  SCREEN_JOURNAL,
  SCREEN_SETTINGS,
  SCREEN_CONTROLS,
  SCREEN_SAVES,
  SCREEN_END,
  SCREEN_WORKSHOP, // only in its own build
  SCREEN_ERROR
} screen_t;

extern const char *const SCREEN_NAMES[];

// Play, pause, trials, a trial, its pause, settings and controls.
enum { MOST_SCREENS = 7 };

typedef struct {
  screen_t screen;
  session_t *session; // whose room is behind it
} open_screen_t;

typedef struct {
  open_screen_t list[MOST_SCREENS];
  int count;
  int serial; // rises with each change
} screen_stack_t;

// Closes them all, and opens this one.
void screens_reset(screen_stack_t *stack, screen_t screen, session_t *session);
void screens_push(screen_stack_t *stack, screen_t screen, session_t *session);
void screens_pop(screen_stack_t *stack);
// Closes all that are over this screen, which must be open.
void screens_pop_to(screen_stack_t *stack, screen_t screen);

static inline open_screen_t screens_top(const screen_stack_t *stack) {
  return stack->list[stack->count - 1];
}

bool screens_show(const screen_stack_t *stack, const session_t *session);
