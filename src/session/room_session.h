// One stay in one room: its stage, its last two states, the recording of it, its ghost and its
// hint.
#pragma once

#include "replay/ghost.h"
#include "session/assists/hint.h"
#include "session/feedback/captions.h"

enum { MECHANIC_BITS = 32, MOST_LATER_EXITS = 64 };
enum { ROOM_CHANGE_TICKS = 10 }; // to leave one room, and again to uncover the next

typedef struct {
  stage_t *stage;
  room_t *before, *now; // a tick apart, whichever way time flows; drawing blends between them
  events_t events;      // of the last tick
  int mechanics;        // all that it has used
  int first_used[MECHANIC_BITS]; // the tick, for each of those
  replay_t replay;
  timeline_t timeline;
  flow_t flow;              // in the last tick
  int earliest;             // the tick that it cannot be rewound beyond
  bool is_uncovered;        // so its first ticks are not hidden by the change of room
  int leaving;              // ticks since the player went out of it
  bool was_turned_back;     // to it, for leaving by a way that does not count
  const command_t *hurried; // a line that the player has asked to see whole at once
  captions_t captions;
  ghost_t ghost;
  hint_t hint;
  uint64_t later_exits; // a bit for each thing: see assists/later.h
  int later_for;        // the abilities that those were found for
  int serial;           // differs for each room, so that drawing knows to start afresh
} room_session_t;

// Ends any earlier stay, and takes ownership of `stage`.
void room_session_begin(room_session_t *room, stage_t *stage, room_start_t start);
void room_session_step(room_session_t *room, input_t input);

// Puts the last tick's events back, which stepping back clears.
void room_session_recall_events(room_session_t *room);

// Takes back one tick, and cuts the recording short. False if it can go no further.
bool room_session_step_back(room_session_t *room);

// The ending of the story that the room has come to, or NULL.
const command_t *room_session_ending(const room_session_t *room);

// The state that is on show: the hint's, while a step is.
static inline const room_t *room_session_shown(const room_session_t *room) {
  return room->hint.phase == HINT_STEP ? room->hint.shown.now : room->now;
}

// Has the picture start afresh, as it does in a new room.
void room_session_cut(room_session_t *room);
void room_session_end(room_session_t *room);
