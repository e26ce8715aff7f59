// A time trial: a course, against the ghost of the player's best run.
#pragma once

#include "session/modes/course.h"
#include "session/room_session.h"

typedef struct {
  trial_course_t course;
  int assists;             // that this run has had, as bits
  int result, best_before; // in ticks, once it has been run; or 0
} trial_t;

// Puts the best run in the room as its ghost.
void trial_raise_rival(const trial_t *trial, const records_t *records, room_session_t *room);
void trial_follow_rival(room_session_t *room);

// Offers the records a run that took so long.
void trial_finish(trial_t *trial, records_t *records, const replay_t *run, int ticks);
