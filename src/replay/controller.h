// Plays a script: reads the room and emits input, steering as a player would.
#pragma once

#include "replay/replay.h"
#include "replay/solution.h"

enum { MOVE_TIME_LIMIT = 15 * TICKS_PER_SECOND };

// Plain data apart from the script, which it only reads.
typedef struct {
  const script_t *script;
  int unclaimed; // abilities that the player has, but that the script was written without
  int move;      // script->move_count once they are all done
  int elapsed;   // ticks in this move
  int acted;     // ticks since its button was first pressed
  int side;      // of the move's x that the player began on
  uint8_t warps;
  bool hurried; // end this move as soon as its button has been pressed
  bool stuck;   // a move has gone on too long
} controller_t;

// The goal is an exit that has been left by, or a pickup or other prize that has been taken.
static inline bool controller_has_reached(const room_t *room, int goal) {
  return room->exit == goal || room->things[goal].on;
}

// Until it has arrived, left some other way, died or got stuck.
static inline bool controller_goes_on(const controller_t *controller, const room_t *room,
                                      int goal) {
  return room->exit == NONE && !controller_has_reached(room, goal) &&
         room->players[0].body.present && !controller->stuck;
}

// For a room that has just started, perhaps with more than the script asks for.
controller_t controller_begin(const script_t *script, const stage_t *stage, const room_t *room);

input_t controller_step(controller_t *controller, const stage_t *stage, const room_t *room);
