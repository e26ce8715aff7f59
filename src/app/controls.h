// The keyboard and the mouse: SDL's events to the game's input and commands.
#pragma once

#include "draw/camera.h"
#include "game/game.h"
#include "game/pace.h"

typedef struct {
  latch_t latch;
  uint32_t keys_down; // a bit for each binding
  int last_move;      // with both directions held, the later one wins
  bool overview;
  bool has_pointer;
  vec_t pointer; // in CSS pixels
  double pointed_at;
} controls_t;

// Takes the events since the last frame. `view` is the frame that the player was looking at.
void controls_poll(controls_t *controls, game_t *game, const transform_t *view, double now_ms);

// Lets go of everything, for when the keys' releases may go elsewhere.
void controls_release(controls_t *controls);

camera_wish_t controls_wish(const controls_t *controls, double now_ms);

// Each action's keys, as KeyboardEvent codes. The caller deletes it.
cJSON *controls_describe(void);
