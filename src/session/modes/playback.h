// Watching a replay. One that verifies plays as it was played; any other is a ghost on its track.
#pragma once

#include "session/room_session.h"

typedef struct {
  replay_t replay;
  replay_verdict_t verdict;
  ghost_t verified; // such a replay plays here, and is copied to the room
  bool is_playing;
} playback_t;

// Begins `room` too. It takes over the stage and the replay.
void playback_begin(playback_t *playback, room_session_t *room, stage_t *stage, replay_t replay);
void playback_end(playback_t *playback);

void playback_step(playback_t *playback, room_session_t *room);
void playback_seek(playback_t *playback, room_session_t *room, int tick);
// At its end, it plays again from the start.
void playback_play_or_pause(playback_t *playback, room_session_t *room);

// Whichever ghost is playing it, for its place and its length.
const ghost_t *playback_ghost(const playback_t *playback, const room_session_t *room);
