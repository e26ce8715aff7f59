// What makes the game easier: its speed, the loadout's assists and rewinding. None of them costs
// the player anything, but a race's time is marked.
#pragma once

#include "session/session.h"

extern const char *const ASSIST_NAMES[];

// Those in effect on this tick, as bits.
int assists_in_use(const session_t *session);

// While this is on, each tick takes one back instead. Call it on press and on release.
void assists_set_rewinding(session_t *session, bool held);

// How fast time passes, where 1 is 60 ticks a second.
double assists_speed(const session_t *session);

// An invulnerable player who stands in spikes or acid may have no way out of them. The down key
// then lets them do their work, which puts the player back at the checkpoint.
bool assists_can_give_in(const room_session_t *room);

// Adds the change, if the assists should differ from what the room has.
input_t assists_add_to_input(const session_t *session, input_t input);
