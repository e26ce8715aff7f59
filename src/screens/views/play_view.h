// What is printed over a room that is being played.
#pragma once

#include "screens/views/shapes.h"

room_status_t room_status_of(const session_t *session);
play_view_t play_view_of(const session_t *session);
const char *music_of(const session_t *session);

// Each goes on from `hash`, and differs whenever its view would.
hash_t room_status_fingerprint(const session_t *session, hash_t hash); // but for its statistics
hash_t play_view_fingerprint(const session_t *session, hash_t hash);
