#include "session/tick.h"

#include "session/assists/assists.h"
#include "session/assists/hint_asking.h"
#include "session/prompt.h"
#include "session/talk.h"
#include "sim/cutscene.h"

enum { REVIEW_INTERVAL = 30 }; // ticks between looks at the statistics

static void yield(session_t *session, outcome_t outcome) {
  outcome.tick = session->room.now->tick;
  outcomes_add(&session->outcomes, outcome);
}

static statistics_t statistics_now(const room_session_t *room) {
  return statistics_of_tick(room->stage, room->before, room->now, &room->events);
}

static void yield_finds(session_t *session) {
  const events_t *events = &session->room.events;
  for (const event_t *event = events->list; event < events->list + events->count; event++) {
    if (event->kind == EVENT_PICKED_UP) {
      yield(session, (outcome_t){OUTCOME_PICKED_UP, .ability = event->value});
    } else if (event->kind == EVENT_COLLECTED && event->subject.tag == REF_THING) {
      yield(session, (outcome_t){OUTCOME_COLLECTED, .thing = event->subject.index});
    } else if (event->kind == EVENT_RESTED) {
      yield(session, (outcome_t){OUTCOME_RESTED});
    }
  }
}

static bool has_rested(const events_t *events) {
  bool rested = false;
  for (int i = 0; i < events->count; i++) {
    rested = rested || events->list[i].kind == EVENT_RESTED;
  }
  return rested;
}

static void yield_gains(session_t *session) {
  const room_session_t *room = &session->room;
  const room_t *now = room->now;
  const room_t *before = room->before;
  bool has_left = now->exit != before->exit;
  bool has_changed = has_left || room_session_ending(room) || now->abilities != before->abilities ||
                     now->flags != before->flags ||
                     now->players[0].checkpoint != before->players[0].checkpoint ||
                     has_rested(&room->events);
  if (has_changed) {
    yield(session,
          (outcome_t){OUTCOME_GAINED,
                      .holdings = {now->abilities, now->players[0].checkpoint, now->flags}});
    yield_finds(session);
  }
  if (has_left) {
    yield(session, (outcome_t){OUTCOME_LEFT, .passage = {now->exit, room->mechanics}});
  } else if (room_session_ending(room)) {
    yield(session, (outcome_t){OUTCOME_ENDING, .command = room_session_ending(room)});
  }
  if (has_changed || now->tick % REVIEW_INTERVAL == 0) {
    yield(session, (outcome_t){OUTCOME_REVIEW});
  }
}

static void step_forward(session_t *session, input_t input) {
  room_session_t *room = &session->room;
  if (session_has(session, SKIPS_TALK) && room->now->cutscenes.count) {
    input.buttons |= INPUT_SKIP;
  }
  room_session_step(room, assists_add_to_input(session, input));
  yield(session, (outcome_t){OUTCOME_PLAYED, .statistics = statistics_now(room)});
  prompt_follow(session, input);
  if (session->settings->values[SETTING_CAPTIONS]) {
    captions_step(&room->captions, room->stage, room->now, &room->events);
  }
  if (session_has(session, GATHERS)) {
    talk_follow(room, input, &session->outcomes);
    yield_gains(session);
  }
}

static void step_back(session_t *session) {
  room_session_t *room = &session->room;
  room_session_recall_events(room);
  statistics_t undone = statistics_now(room);
  if (room_session_step_back(room)) {
    yield(session, (outcome_t){OUTCOME_REWOUND, .statistics = undone});
    session->rewound++;
    offers_note_known(&session->offers, OFFER_REWIND);
  }
}

static void step(session_t *session, input_t input) {
  room_session_t *room = &session->room;
  if (session->is_rewinding && room->now->exit == NONE) {
    step_back(session);
    return;
  }
  session->rewound = 0;
  if (session->mode == MODE_TRIAL && !room->now->tick && !input.move && !input.buttons) {
    room->flow = FLOW_STILL; // it waits for the first move
  } else {
    step_forward(session, input);
  }
}

// Any other end than the course's, an ending of the story too, starts it again.
static void judge_trial(session_t *session) {
  room_session_t *room = &session->room;
  session->trial.assists |= room->now->tick || session->rewound ? assists_in_use(session) : 0;
  trial_follow_rival(room);
  if (course_is_finished(&session->trial.course, room->stage, room->now)) {
    yield(session, (outcome_t){OUTCOME_TRIAL_RUN});
  } else if (room->now->exit != NONE || room_session_ending(room)) {
    yield(session, (outcome_t){OUTCOME_TURNED_BACK});
  }
}

static void judge_room(session_t *session, input_t input) {
  room_session_t *room = &session->room;
  bool has_left = room->now->exit != NONE;
  bool is_covered = has_left && room->leaving == ROOM_CHANGE_TICKS;
  bool has_goal = session_has(session, HAS_GOAL);
  bool is_met = has_goal && attempt_follow(&session->attempt, &session->campaign->pack, room, input,
                                           assists_in_use(session));
  // A stage that is being worked on plays on past its prize.
  bool stops =
      !has_left && (room_session_ending(room) || (is_met && session_has(session, IS_RACE)));
  if (is_covered && session_leads_on(session, &room->stage->things[room->now->exit])) {
    yield(session, (outcome_t){OUTCOME_NEXT_ROOM});
  } else if (is_covered && has_goal && !is_met) {
    yield(session, (outcome_t){OUTCOME_TURNED_BACK});
  } else if (is_covered || stops) {
    if (is_met) {
      attempt_finish(&session->attempt, &session->campaign->pack, room);
    }
    yield(session, (outcome_t){OUTCOME_OVER});
  }
}

void session_tick(session_t *session, input_t input) {
  if (session->mode == MODE_REPLAY) {
    playback_step(&session->playback, &session->room);
    return;
  }
  if (outcomes_are_final(&session->outcomes)) {
    return;
  }
  input = session_has(session, TAKES_INPUT) ? input : (input_t){0};
  if (hint_holds_tick(session, input)) {
    return;
  }
  step(session, input);
  if (session->mode == MODE_TRIAL) {
    judge_trial(session);
  } else if (session_has(session, GATHERS)) {
    judge_room(session, input);
  }
}
