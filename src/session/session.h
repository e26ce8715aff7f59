// One thing being played: its mode, its campaign, its stay in a room and the progress that it may
// touch. Several can exist at once, such as a paused game and a trial. tick.h moves one on, and
// settle.h applies what comes of that.
#pragma once

#include "progress/records.h"
#include "progress/settings.h"
#include "session/assists/offers.h"
#include "session/feedback/notices.h"
#include "session/mode.h"
#include "session/modes/attempt.h"
#include "session/modes/playback.h"
#include "session/modes/trial.h"
#include "session/outcome.h"

typedef struct {
  session_mode_t mode;
  campaign_t *campaign;
  const settings_t *settings;
  records_t *records;

  // A tick changes only these.
  room_session_t room;
  outcomes_t outcomes; // that have yet to be settled
  bool is_rewinding;   // its key is down
  int rewound;         // ticks, in this press
  attempt_t attempt;   // in a mode that has a goal
  offers_t offers;
  trial_t trial;
  playback_t playback;

  // And settling, these.
  progress_t progress;
  notices_t notices;
} session_t;

// Ends any earlier session. This one has no progress, and is not in a room yet.
void session_begin(session_t *session, session_mode_t mode, campaign_t *campaign,
                   const settings_t *settings, records_t *records);
void session_end(session_t *session);

static inline bool session_has(const session_t *session, mode_trait_t trait) {
  return MODE_TRAITS[session->mode] & (int)trait;
}

// Enters the room that the progress names, at its checkpoint; or starts the trial's course. Each
// gives false, with a problem, if the room cannot be loaded.
bool session_enter_room(session_t *session, problems_t *problems);
// The same, from the entrance that the player came in by.
bool session_restart_room(session_t *session, problems_t *problems);

// Forgets the progress and the attempt, and goes back to the campaign's first room.
void session_start_over(session_t *session);

// Whether an exit leads to another room in this session.
bool session_leads_on(const session_t *session, const thing_t *exit);

// In ticks: the race's time or, if this is no race, the time played.
int session_clock(const session_t *session);
