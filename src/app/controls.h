// What the player's hands are doing, on any device, as the game's input and commands.
#pragma once

#include "app/aim.h"
#include "input/bindings.h"
#include "input/pace.h"
#include "screens/game.h"

typedef uint32_t actions_t; // a bit for each

// The two things besides a bound control that can hold an action down.
typedef enum { HOLDER_STICK, HOLDER_FINGER, HOLDER_COUNT } holder_t;

typedef struct {
  latch_t latch;
  bindings_t bindings;
  aimer_t aimer;
  const transform_t *view; // the frame that the player is looking at
  bool down[CONTROL_COUNT];
  actions_t held_by[HOLDER_COUNT];
  actions_t held;  // by anything
  actions_t drawn; // portals that are being aimed, and fire when they are let go
  int last_move;   // with both directions held, the later one wins
  bool overview;
  float covered[DIR_COUNT]; // CSS pixels of each edge of the canvas that the page prints over
  double pointed_at;
} controls_t;

void controls_set(controls_t *controls, game_t *game, control_t control, bool down);
void controls_hold(controls_t *controls, game_t *game, holder_t holder, action_t action, bool down);

// Once a frame, after its events.
void controls_step(controls_t *controls, game_t *game, double milliseconds);

// Lets go of everything without firing, for when the releases may go elsewhere.
void controls_release(controls_t *controls, game_t *game);

// How fast time passes, where 1 is 60 ticks a second: less while a shot is being aimed.
double controls_speed(const controls_t *controls, const game_t *game);

camera_input_t controls_camera_input(const controls_t *controls, double now_ms);

// Where the aim is on a screen drawn with `view`. False if there is none to show.
bool controls_pointer(const controls_t *controls, const game_t *game, const transform_t *view,
                      point_t *pointer);
