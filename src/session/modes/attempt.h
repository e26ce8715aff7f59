// One go at a pack's goal, from its first room: what it has come to, and what has helped it.
#pragma once

#include "session/pack.h"
#include "session/room_session.h"

// Two times compare only if they were run to the same end.
typedef struct {
  int ticks;  // 0 if the goal has not been met
  hash_t end; // the doorway or the ending; in a dead end, the number of prizes
  int rooms_entered;
} finish_t;

typedef struct {
  finish_t authors; // where the pack's own run ends, if that solves it
  int ticks;
  bool has_begun; // the clock waits for the first move
  int idle;       // ticks before that, which do not count
  int fallen;     // but for these, in which the player was falling or rising
  int assists;    // bits, in the order of ASSIST_NAMES
  bool has_left;  // the first room
  uint64_t entered;
  prizes_t prizes[GOAL_MAX_ROOMS];
  finish_t finish;
} attempt_t;

static inline void attempt_reset(attempt_t *attempt) { *attempt = (attempt_t){attempt->authors}; }

// Follows a tick that had this input and these assists. True if the goal is met.
bool attempt_follow(attempt_t *attempt, const pack_t *pack, const room_session_t *room,
                    input_t input, int assists);

// Notes where and when the goal was met.
void attempt_finish(attempt_t *attempt, const pack_t *pack, const room_session_t *room);

// Ticks since the first move. It stops at an exit, not when the curtain has come down.
int attempt_clock(const attempt_t *attempt, const room_session_t *room);
