// What is being played, and each mode's traits. The modes that need more have it in modes/.
#pragma once

#include <stdbool.h>

typedef enum {
  MODE_TITLE,    // the room behind the title
  MODE_STORY,    // a game in a save slot
  MODE_PRACTICE, // #room=
  MODE_TRIAL,
  MODE_REPLAY,
  MODE_LINK,     // #stage=
  MODE_PLAYTEST, // from the workshop
  MODE_STAGE,    // a designer's file, by `overprint play`
  MODE_PREVIEW,  // the room that the workshop is editing
  MODE_COUNT,
} session_mode_t;

typedef enum {
  TAKES_INPUT = 1 << 0,
  GATHERS = 1 << 1,         // what is found and heard goes into the progress
  EARNS = 1 << 2,           // saves, achievements and splits
  LENDS_ABILITIES = 1 << 3, // the player has those that each room expects
  SKIPS_TALK = 1 << 4,
  FOLLOWS_EXITS = 1 << 5, // to other rooms
  HAS_CURTAIN = 1 << 6,   // which opens on each room
  HAS_GOAL = 1 << 7,      // play is an attempt at the pack's
  IS_RACE = 1 << 8,       // the clock is always shown, and stops at the goal
  OFFERS_HELP = 1 << 9,   // assists/offers.h
} mode_trait_t;

extern const int MODE_TRAITS[MODE_COUNT];
extern const char *const MODE_NAMES[];
