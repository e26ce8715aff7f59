// Leads a game off its room's solution, as a player who is stuck might.
#pragma once

#include "game.h"

// All but the first two begin with the solution, up to a random tick.
typedef enum {
  STRAY_NOWHERE,
  STRAY_FLAILING, // 20 seconds of every key at random, from the entrance
  STRAY_PART_WAY,
  STRAY_WANDERING, // 2 to 8 seconds of running and jumping
  STRAY_SHOOTING,  // both portals are shot at random, until one has moved
  STRAY_CARRYING,  // a cube is carried off at random, and dropped
  STRAY_COUNT,
} stray_t;

extern const char *const STRAY_NAMES[];

// The first run of a room, if that is a puzzle; or else NULL.
const script_t *puzzle_of(game_t *game, const char *id);

// Opens the room to practise, and strays. False if it could not, or has left the room by it.
bool stray(game_t *game, const char *id, stray_t how, uint32_t seed);

// Presses for a hint until it is past its line, and gives the frames that joining then takes.
int ask_for_step(game_t *game);
