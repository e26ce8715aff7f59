// Plays the real game along a route through the world graph, by its solutions and nothing else.
#pragma once

#include "game.h"

typedef struct {
  game_t *game;
  void (*each_tick)(void);               // either may be NULL
  void (*each_run)(const script_t *run); // at its end, while the room is still there
  const char *chooses;                   // overrides the runs' own choice
} playthrough_t;

// From where the game is, which must be an entrance that it has just come in by. To `room`, or to
// the end if that is NULL. On failure the game's problems say why.
bool playthrough_go(const playthrough_t *play, const char *room, bool collecting_everything);

// One run, in the room that the game has just entered, and on into the next room.
bool playthrough_run(const playthrough_t *play, const script_t *run);
