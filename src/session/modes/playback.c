#include "session/modes/playback.h"

void playback_begin(playback_t *playback, room_session_t *room, stage_t *stage, replay_t replay) {
  *playback = (playback_t){replay, .is_playing = true};
  ghost_t ghost = {0};
  playback->verdict = ghost_of_replay(&ghost, stage, &replay);
  room_session_begin(room, stage, (room_start_t){ghost.now->players[0].checkpoint});
  room_copy(room->now, ghost.now, stage);
  if (playback->verdict == REPLAY_VERIFIED) {
    playback->verified = ghost;
  } else {
    room->now->players[0].body.present = false;
    room->ghost = ghost;
  }
  room_copy(room->before, room->now, stage);
}

void playback_end(playback_t *playback) {
  ghost_end(&playback->verified);
  replay_free(&playback->replay);
}

const ghost_t *playback_ghost(const playback_t *playback, const room_session_t *room) {
  return playback->verdict == REPLAY_VERIFIED ? &playback->verified : &room->ghost;
}

static void show(playback_t *playback, room_session_t *room, int tick) {
  if (playback->verdict != REPLAY_VERIFIED) {
    ghost_seek(&room->ghost, room->stage, tick);
    return;
  }
  ghost_t *ghost = &playback->verified;
  ghost_seek(ghost, room->stage, tick);
  room_copy(room->before, ghost->before, room->stage);
  room_copy(room->now, ghost->now, room->stage);
  room->events = ghost->events;
  room->flow = ghost->before->tick == ghost->now->tick ? FLOW_STILL : FLOW_FORWARD;
}

void playback_step(playback_t *playback, room_session_t *room) {
  const ghost_t *ghost = playback_ghost(playback, room);
  playback->is_playing = playback->is_playing && ghost->now->tick < ghost->length;
  show(playback, room, ghost->now->tick + playback->is_playing);
}

void playback_seek(playback_t *playback, room_session_t *room, int tick) {
  show(playback, room, tick);
  room_session_cut(room);
}

void playback_play_or_pause(playback_t *playback, room_session_t *room) {
  const ghost_t *ghost = playback_ghost(playback, room);
  playback->is_playing = !playback->is_playing;
  if (ghost->now->tick == ghost->length) {
    playback_seek(playback, room, 0);
  }
}
