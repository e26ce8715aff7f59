// Which of a room's exits need an ability that the player has yet to find, so that nobody wears
// themselves out on one.
#pragma once

#include "session/session.h"

// The exit that the player came in by, or else the room's start.
int later_entrance(const session_t *session);

// Brings the room session's `later_exits` up to date. It has none until the world graph is read.
void later_follow(session_t *session);
