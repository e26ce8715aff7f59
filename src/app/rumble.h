// What the gamepad feels of the game.
#pragma once

#include "session/session.h"

// Shakes it for the strongest thing that happened to the player in the last tick.
void rumble_follow(const session_t *session);
