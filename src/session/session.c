#include "session/session.h"

#include "session/talk.h"

#include <stdlib.h>
#include <string.h>

void session_begin(session_t *session, session_mode_t mode, campaign_t *campaign,
                   const settings_t *settings, records_t *records) {
  session_end(session);
  *session = (session_t){mode, campaign, settings, records};
  progress_reset(&session->progress, "");
}

void session_end(session_t *session) {
  room_session_end(&session->room);
  free(session->outcomes.list);
  playback_end(&session->playback);
  progress_free(&session->progress);
  *session = (session_t){0};
}

static room_start_t start_from_progress(const session_t *session, const stage_t *stage) {
  const progress_t *progress = &session->progress;
  room_start_t start = {stage_find_entrance(stage, progress->checkpoint), progress->abilities,
                        stage_flag_bits(stage, progress->flags) &
                            ~talk_missed_flags(progress, stage)};
  if (start.entrance == NONE) { // the room has been redesigned since this was saved
    start.entrance = stage_find_entrance(stage, NULL);
  }
  return start;
}

bool session_enter_room(session_t *session, problems_t *problems) {
  room_session_t *room = &session->room;
  const trial_course_t *course = session->mode == MODE_TRIAL ? &session->trial.course : NULL;
  if (course) {
    progress_reset(&session->progress, course->room);
    session->trial.assists = 0;
  } else if (room->stage && (room->now->exit != NONE || room_session_ending(room))) {
    records_take_last_run(session->records, &room->replay);
  }
  stage_t *stage = campaign_load_stage(session->campaign, session->progress.room, problems);
  if (!stage) {
    return false;
  }
  room_start_t start = course ? course_start(course, stage) : start_from_progress(session, stage);
  start.abilities |= session_has(session, LENDS_ABILITIES) ? stage->abilities : 0;
  start.flags |= session_has(session, SKIPS_TALK) ? stage_cutscene_flags(stage) : 0;
  start.assists = settings_assists(session->settings);
  room_session_begin(room, stage, start);
  offers_enter(&session->offers, room, &session->progress);
  session->outcomes.count = 0;
  if (course) {
    trial_raise_rival(&session->trial, session->records, room);
  }
  return true;
}

void session_start_over(session_t *session) {
  progress_reset(&session->progress, campaign_first_room(session->campaign));
  attempt_reset(&session->attempt);
}

bool session_restart_room(session_t *session, problems_t *problems) {
  offers_note_known(&session->offers, OFFER_RESTART);
  progress_log_owed(&session->progress);
  memcpy(session->progress.checkpoint, session->progress.entrance, NAME_SIZE);
  if (session_has(session, HAS_GOAL) && session_has(session, IS_RACE) &&
      !session->attempt.has_left) {
    session_start_over(session); // so that the clock does too
  }
  return session_enter_room(session, problems);
}

bool session_leads_on(const session_t *session, const thing_t *exit) {
  return session_has(session, FOLLOWS_EXITS) && exit->to_room &&
         campaign_has_stage(session->campaign, exit->to_room);
}

int session_clock(const session_t *session) {
  if (!session_has(session, IS_RACE)) {
    return session->progress.statistics.values[STATISTIC_TICKS];
  }
  return session->mode == MODE_TRIAL ? session->room.now->tick
                                     : attempt_clock(&session->attempt, &session->room);
}
