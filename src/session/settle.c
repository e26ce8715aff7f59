#include "session/settle.h"

#include "progress/survey.h"
#include "session/awards.h"
#include "session/talk.h"
#include "sim/cutscene.h"

typedef struct {
  session_t *session;
  problems_t *problems;
  settled_t result;
  bool is_new; // the last gain was; after a rewind, what is found again is not
} settling_t;

static void take_line(settling_t *settling, const outcome_t *outcome) {
  progress_t *progress = &settling->session->progress;
  int kept = progress->log_count + progress->owed_count;
  (outcome->kind == OUTCOME_LINE_SHOWN ? progress_log : progress_owe)(progress,
                                                                      talk_line(outcome->command));
  settling->result.needs_saving |= progress->log_count + progress->owed_count > kept;
}

static void take_gain(settling_t *settling, const outcome_t *outcome) {
  session_t *session = settling->session;
  progress_t *progress = &session->progress;
  int abilities = progress->abilities;
  int flag_count = progress->flags.count;
  progress_absorb(progress, session->room.stage, outcome->holdings.abilities,
                  outcome->holdings.flags, outcome->holdings.checkpoint);
  awards_split(session, abilities, flag_count);
  settling->is_new = progress->abilities != abilities || progress->flags.count > flag_count;
  settling->result.needs_saving = true;
}

static void announce_ability(session_t *session, int ability) {
  if (session_has(session, EARNS) && campaign_read_graph(session->campaign)) {
    notices_add(&session->notices, NOTICE_ABILITY, ABILITY_NAMES[ability],
                survey_count_opened(&session->campaign->graph, &session->progress));
  }
}

static void announce_find(session_t *session, const thing_t *thing) {
  bool is_lamp = thing->kind == KIND_LAMP;
  if (thing->flag_name) {
    notices_add(&session->notices, is_lamp ? NOTICE_LAMP : NOTICE_ERRATUM, thing->flag_name,
                progress_count_flags(&session->progress, is_lamp ? LAMP_FLAG : ERRATUM_FLAG));
  }
}

static void take_rest(session_t *session) {
  progress_t *progress = &session->progress;
  if (session_has(session, EARNS) && !names_have(progress->benches, progress->room)) {
    notices_add(&session->notices, NOTICE_BENCH, progress->room, progress->benches.count + 1);
  }
  progress_rest(progress);
}

// The progress moves on at once; the picture follows when the room has been covered.
static void take_exit(session_t *session, const outcome_t *outcome) {
  const room_session_t *room = &session->room;
  const thing_t *exit = &room->stage->things[outcome->passage.exit];
  progress_log_owed(&session->progress);
  if (session_leads_on(session, exit)) {
    progress_move(&session->progress, exit->to_room, exit->to_entrance);
  } else {
    progress_move(&session->progress, room->stage->id, exit->id);
  }
  awards_achieve(session, &(passage_t){room->stage->id, room->replay.conditions.from, exit->id,
                                       outcome->passage.mechanics});
}

static void take_ending(session_t *session, const command_t *ending) {
  progress_t *progress = &session->progress;
  int flag_count = progress->flags.count;
  progress_log_owed(progress);
  progress_set_flag(progress, ENDING_FLAG, ending->name);
  awards_split(session, progress->abilities, flag_count);
}

static void change_room(settling_t *settling) {
  if (!session_enter_room(settling->session, settling->problems)) {
    settling->result.status = SESSION_FAILED;
  }
}

// The exit has already made itself the entrance. From a pack's first room, the attempt begins
// again.
static void turn_back(settling_t *settling) {
  session_t *session = settling->session;
  if (session->attempt.entered == 1) {
    session_start_over(session);
  }
  change_room(settling);
  session->room.was_turned_back = true;
}

static bool is_talking(const room_session_t *room) {
  const command_t *command = cutscenes_command(room->stage, room->now);
  return command && command->kind == COMMAND_DIALOG;
}

// True if the stay in the room goes on.
static bool apply(settling_t *settling, const outcome_t *outcome) {
  session_t *session = settling->session;
  switch (outcome->kind) {
  case OUTCOME_PLAYED:
    statistics_add(&session->progress.statistics, &outcome->statistics);
    if (!is_talking(&session->room)) { // on a phone, a notice waits behind talk
      notices_step(&session->notices);
    }
    return true;
  case OUTCOME_REWOUND:
    statistics_take_back(&session->progress.statistics, &outcome->statistics);
    return true;
  case OUTCOME_LINE_SHOWN:
  case OUTCOME_LINE_QUEUED: take_line(settling, outcome); return true;
  case OUTCOME_GAINED: take_gain(settling, outcome); return true;
  case OUTCOME_PICKED_UP:
    if (settling->is_new) {
      announce_ability(session, outcome->ability);
    }
    return true;
  case OUTCOME_COLLECTED:
    if (settling->is_new) {
      announce_find(session, &session->room.stage->things[outcome->thing]);
    }
    return true;
  case OUTCOME_RESTED: take_rest(session); return true;
  case OUTCOME_LEFT: take_exit(session, outcome); return true;
  case OUTCOME_ENDING: take_ending(session, outcome->command); return true;
  case OUTCOME_REVIEW: settling->result.needs_saving |= awards_achieve(session, NULL); return true;
  case OUTCOME_NEXT_ROOM: change_room(settling); return false;
  case OUTCOME_TURNED_BACK: turn_back(settling); return false;
  case OUTCOME_TRIAL_RUN:
    trial_finish(&session->trial, session->records, &session->room.replay, outcome->tick);
    settling->result.status = SESSION_TRIAL_RUN;
    return false;
  case OUTCOME_OVER: settling->result.status = SESSION_OVER; return false;
  }
  return true;
}

settled_t session_settle(session_t *session, problems_t *problems) {
  settling_t settling = {session, problems};
  outcomes_t *outcomes = &session->outcomes;
  for (int i = 0; i < outcomes->count && apply(&settling, &outcomes->list[i]); i++) {
  }
  outcomes->count = 0;
  return settling.result;
}
