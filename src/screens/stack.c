#include "screens/stack.h"

#include <assert.h>

const char *const SCREEN_NAMES[] = {"title", "play",     "pause",    "trials",   "replay",
                                    "map",   "journal",  "settings", "controls", "saves",
                                    "end",   "workshop", "error",    NULL};

void screens_reset(screen_stack_t *stack, screen_t screen, session_t *session) {
  stack->count = 0;
  screens_push(stack, screen, session);
}

void screens_push(screen_stack_t *stack, screen_t screen, session_t *session) {
  assert(stack->count < MOST_SCREENS);
  stack->list[stack->count++] = (open_screen_t){screen, session};
  stack->serial++;
}

void screens_pop(screen_stack_t *stack) {
  assert(stack->count > 1);
  stack->count--;
  stack->serial++;
}

void screens_pop_to(screen_stack_t *stack, screen_t screen) {
  while (screens_top(stack).screen != screen) {
    screens_pop(stack);
  }
}

bool screens_show(const screen_stack_t *stack, const session_t *session) {
  bool is_shown = false;
  for (int i = 0; i < stack->count; i++) {
    is_shown = is_shown || stack->list[i].session == session;
  }
  return is_shown;
}
