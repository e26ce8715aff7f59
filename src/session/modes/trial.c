#include "session/modes/trial.h"

void trial_raise_rival(const trial_t *trial, const records_t *records, room_session_t *room) {
  const replay_t *rival = records_best_run(records, &trial->course.record);
  if (rival) {
    ghost_of_replay(&room->ghost, room->stage, rival);
    trial_follow_rival(room);
  }
}

void trial_follow_rival(room_session_t *room) {
  if (room->ghost.now) {
    ghost_seek(&room->ghost, room->stage, room->now->tick);
  }
}

void trial_finish(trial_t *trial, records_t *records, const replay_t *run, int ticks) {
  trial->result = ticks;
  trial->best_before = records_best(records, trial->course.record.text);
  replay_copy(&records->last_run, run);
  records_offer_run(records, &trial->course.record, ticks, run, trial->assists);
}
