#include "app/controls.h"

#include "app/display.h"
#include "screens/menus.h"
#include "screens/play.h"
#include "session/assists/assists.h"
#include "session/talk.h"
#include "sim/cutscene.h"
#include "sim/player/gun.h"

#include <string.h>

enum { AIMING_LASTS_MS = 600, LONGEST_STEP_MS = 100 };

#define SLOW_TIME 0.2

static actions_t bit(action_t action) { return 1U << action; }

static bool is_held(const controls_t *controls, action_t action) {
  return controls->held & bit(action);
}

static bool is_talk(const game_t *game) {
  return game_screen(game) == SCREEN_PLAY && !game_session(game)->room.hint.holds_room &&
         cutscenes_lock_controls(game_session(game)->room.stage, game_session(game)->room.now);
}

static area_t visible(const controls_t *controls) {
  return camera_visible(controls->view, display_size());
}

static void send(controls_t *controls, const game_t *game, input_button_t button) {
  vec_t aim = button & INPUT_FIRE ? aim_target(&controls->aimer, game_session(game), controls->view)
                                  : (vec_t){0};
  latch_press(&controls->latch, button, aim);
}

static void press_button(controls_t *controls, game_t *game, action_t action) {
  input_button_t button = ACTIONS[action].button;
  if (button != INPUT_SKIP && is_talk(game)) {
    button = INPUT_ADVANCE; // whichever button is under the finger
  }
  bool waits = game->settings.values[SETTING_AIM_TIME] != AIM_TIME_NORMAL ||
               (controls->held_by[HOLDER_FINGER] & bit(action));
  if ((button & INPUT_FIRE) && waits &&
      gun_can_fire(game_session(game)->room.now, button == INPUT_FIRE_SECOND)) {
    controls->drawn |= bit(action);
  } else if (button != INPUT_ADVANCE || !talk_hurry(&game_session(game)->room)) {
    send(controls, game, button);
  }
}

static void press(controls_t *controls, game_t *game, action_t action) {
  if (game_screen(game) != SCREEN_PLAY) {
    return;
  }
  switch (action) {
  case ACTION_LEFT: controls->last_move = -1; break;
  case ACTION_RIGHT: controls->last_move = 1; break;
  case ACTION_AIM_UP:
  case ACTION_AIM_LEFT:
  case ACTION_AIM_DOWN:
  case ACTION_AIM_RIGHT:
    aim_nudge_sight(&controls->aimer, game_session(game), (dir_t)(action - ACTION_AIM_UP));
    break;
  case ACTION_AIM_NEXT:
    aim_at_next_paper(&controls->aimer, game_session(game), visible(controls));
    break;
  case ACTION_REWIND: assists_set_rewinding(game_session(game), true); break;
  case ACTION_HINT: game_ask_hint(game); break;
  case ACTION_OVERVIEW: controls->overview = !controls->overview; break;
  case ACTION_MAP: game_show_map(game); break;
  case ACTION_JOURNAL: game_show_journal(game); break;
  case ACTION_RESTART: game_restart_room(game); break;
  case ACTION_PAUSE: game_pause(game); break;
  default: press_button(controls, game, action); break;
  }
}

static void release(controls_t *controls, game_t *game, action_t action) {
  if (controls->drawn & bit(action)) {
    controls->drawn &= ~bit(action);
    send(controls, game, ACTIONS[action].button);
  }
  if (action == ACTION_REWIND) {
    assists_set_rewinding(game_session(game), false);
  }
  latch_release(&controls->latch, ACTIONS[action].button);
}

// An action is let go only when the last thing that holds it is.
static void settle(controls_t *controls, game_t *game) {
  actions_t was = controls->held;
  controls->held = controls->held_by[HOLDER_STICK] | controls->held_by[HOLDER_FINGER];
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    for (int i = 0; i < MOST_BINDINGS; i++) {
      controls->held |= controls->down[controls->bindings.of[action][i]] ? bit(action) : 0;
    }
    if (was & ~controls->held & bit(action)) {
      release(controls, game, action);
    }
  }
  bool left = is_held(controls, ACTION_LEFT);
  bool right = is_held(controls, ACTION_RIGHT);
  latch_steer(&controls->latch, left && right ? controls->last_move : right - left);
}

// Of two actions that share a control, the one for the occasion.
static int action_of(const controls_t *controls, const game_t *game, control_t control) {
  int occasion = is_talk(game) ? IN_TALK : IN_PLAY;
  int found = NONE;
  for (action_t action = 0; action < ACTION_COUNT; action++) {
    if (bindings_have(&controls->bindings, action, control) &&
        (found == NONE || (ACTIONS[action].occasions & occasion))) {
      found = (int)action;
    }
  }
  return found;
}

void controls_set(controls_t *controls, game_t *game, control_t control, bool down) {
  int action = action_of(controls, game, control);
  if (action != NONE && controls->down[control] != down) {
    controls->down[control] = down;
    if (down) {
      press(controls, game, (action_t)action);
    }
    settle(controls, game);
  }
}

void controls_hold(controls_t *controls, game_t *game, holder_t holder, action_t action,
                   bool down) {
  if (down != ((controls->held_by[holder] & bit(action)) != 0)) {
    controls->held_by[holder] ^= bit(action);
    if (down) {
      press(controls, game, action);
    }
    settle(controls, game);
  }
}

static point_t sight_way(const controls_t *controls) {
  return (point_t){
      (float)(is_held(controls, ACTION_AIM_RIGHT) - is_held(controls, ACTION_AIM_LEFT)),
      (float)(is_held(controls, ACTION_AIM_DOWN) - is_held(controls, ACTION_AIM_UP))};
}

void controls_step(controls_t *controls, game_t *game, double milliseconds) {
  if (game_screen(game) != SCREEN_PLAY) {
    controls_release(controls, game);
  } else if (controls->aimer.mode == AIM_SIGHT) {
    aim_steer_sight(&controls->aimer, game_session(game), sight_way(controls),
                    fmin(milliseconds, LONGEST_STEP_MS), visible(controls));
  }
}

void controls_release(controls_t *controls, game_t *game) {
  controls->drawn = 0;
  if (controls->held) {
    memset(controls->down, 0, sizeof controls->down);
    memset(controls->held_by, 0, sizeof controls->held_by);
    settle(controls, game);
  }
  controls->latch = (latch_t){0};
}

static double speed_of_aiming(const controls_t *controls, const game_t *game) {
  bool steering = controls->aimer.mode == AIM_SIGHT && controls->aimer.steered_ms > 0;
  if (!(controls->drawn || steering) || is_talk(game) || game_session(game)->is_rewinding) {
    return 1;
  }
  // A finger, and keys in mid-air, are too slow for a mouse's pace.
  bool needs_time = controls->drawn || !game_session(game)->room.now->players[0].body.grounded;
  switch (game->settings.values[SETTING_AIM_TIME]) {
  case AIM_TIME_FROZEN: return 0;
  case AIM_TIME_SLOW: return SLOW_TIME;
  default: return needs_time ? SLOW_TIME : 1;
  }
}

double controls_speed(const controls_t *controls, const game_t *game) {
  return game_screen(game) == SCREEN_PLAY
             ? assists_speed(game_session(game)) * speed_of_aiming(controls, game)
             : 1;
}

camera_input_t controls_camera_input(const controls_t *controls, double now_ms) {
  const aimer_t *aimer = &controls->aimer;
  bool pointing = aimer->mode == AIM_FINGER ||
                  (aimer->mode == AIM_MOUSE && now_ms - controls->pointed_at < AIMING_LASTS_MS);
  camera_input_t input = {display_size(), controls->overview, pointing,
                          aimer->mode == AIM_HEADING ? point_resized(aimer->at, 1).x : 0,
                          .css_pixel = display_css_pixel()};
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    input.covered[side] = controls->covered[side] * input.css_pixel;
  }
  return input;
}

bool controls_pointer(const controls_t *controls, const game_t *game, const transform_t *view,
                      point_t *pointer) {
  if (controls->aimer.mode == AIM_AHEAD || game_screen(game) != SCREEN_PLAY ||
      game_session(game)->room.hint.phase == HINT_STEP) {
    return false;
  }
  point_t target = point_of(aim_target(&controls->aimer, game_session(game), view));
  *pointer = transform_apply(view, point_add(target, (point_t){0.5F, 0.5F}));
  return true;
}
