// What the page shows of the timer, a pack's race, the trials and a replay.
#pragma once

#include "screens/game.h"
#include "screens/views/shapes.h"

timer_view_t timer_view_of(const session_t *session);
pack_view_t pack_view_of(const session_t *session);
trials_view_t trials_view_of(const game_t *game);
replay_view_t replay_view_of(const session_t *session);

// Goes on from `hash`, and differs whenever any of them would, but for the clock.
hash_t races_fingerprint(const session_t *session, hash_t hash);
