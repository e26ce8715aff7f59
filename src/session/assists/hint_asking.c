#include "session/assists/hint_asking.h"

#include "session/assists/hint_choice.h"
#include "session/assists/hint_search.h"

#include <stdlib.h>

enum {
  DOUBLE_PRESS_TICKS = TICKS_PER_SECOND / 4,
  LINE_LINGERS_TICKS = 8 * TICKS_PER_SECOND,
  SLICES_BEFORE_SEARCH = 15, // by when most joins have been found
};

static void show(room_session_t *room, const room_t *from, const input_t *inputs, int length) {
  demonstration_begin(&room->hint.shown, room->stage, from, inputs, length);
  room->hint.phase = HINT_STEP;
  room->hint.age = 0; // a press that is on its way was not meant for this
}

// Joining and the solver race each other, and there is no way on only once both have given up.
static void follow_looking(room_session_t *room) {
  static int last_ticket;
  hint_t *hint = &room->hint;
  const join_t *join = &hint->join;
  if (hint->phase != HINT_LOOKING) {
    return;
  }
  if (join->is_done && join->found.length) {
    show(room, room->now, join->found.inputs, join->found.length);
  } else if (hint->search == SEARCH_NOT_BEGUN && !join->found.length &&
             (join->is_done || join->slices >= SLICES_BEFORE_SEARCH)) {
    hint->search = SEARCH_RUNNING;
    hint->ticket = ++last_ticket;
  } else if (join->is_done && hint->search != SEARCH_RUNNING) {
    hint->phase = hint->search == SEARCH_BROKEN ? HINT_NO_SOLVER : HINT_NOT_FOUND;
    hint->age = 0;
  }
}

// If the rest of the way has none of the puzzle in it, the player has solved that already. Such a
// way is short, and so among the first that are tried.
static bool has_line(const hint_t *hint) {
  const way_on_t *way = &hint->join.found;
  bool is_solved = way->length && !way->is_harmed && !(way->mechanics & hint->plan.about);
  return hint->plan.about && hint->line_for != hint->plan.errand.goal && !is_solved;
}

static void begin(session_t *session) {
  room_session_t *room = &session->room;
  hint_t *hint = &room->hint;
  hint->holds_room = hint->has_been_asked = true;
  room->is_uncovered = true;
  room->flow = FLOW_STILL;
  hint_choose(session);
  join_begin(&hint->join, &hint->plan.errand, room->stage, room->now);
  join_work(&hint->join);
  hint->phase = has_line(hint) ? HINT_LINE : HINT_LOOKING;
  hint->line_for = hint->phase == HINT_LINE ? hint->plan.errand.goal : hint->line_for;
}

static void show_from_start(room_session_t *room) {
  const known_run_t *run = room->hint.plan.errand.runs[0];
  room_t *start = room_allocate(room->stage);
  room_start(start, room->stage, run->start);
  show(room, start, run->inputs, run->length);
  room->hint.is_from_start = true;
  free(start);
}

static void put_away(hint_t *hint) {
  hint_forget(hint);
  hint->phase = HINT_NONE;
  hint->holds_room = false;
}

static void go_on(session_t *session) {
  room_session_t *room = &session->room;
  hint_t *hint = &room->hint;
  if (hint->phase == HINT_LOOKING) {
    return;
  }
  if (!hint_has_more(hint)) {
    put_away(hint);
  } else if (hint->phase == HINT_LINE) {
    hint->phase = HINT_LOOKING;
  } else if (hint->phase == HINT_STEP) {
    demonstration_next(&hint->shown, room->stage);
  } else {
    show_from_start(room);
  }
}

void hint_ask(session_t *session) {
  room_session_t *room = &session->room;
  hint_t *hint = &room->hint;
  bool is_double = hint->holds_room && hint->age < DOUBLE_PRESS_TICKS;
  if (room->now->exit != NONE || is_double) {
    return;
  }
  offers_note_known(&session->offers, OFFER_HINT);
  (hint->holds_room ? go_on : begin)(session);
  follow_looking(room);
  hint->age = 0;
}

// What was down as the hint was asked for does not count until it is pressed again.
static bool acts(hint_t *hint, input_t input, bool is_rewinding) {
  bool is_new = (input.move && input.move != hint->held.move) ||
                (input.buttons & ~hint->held.buttons) || (is_rewinding && !hint->held_rewind);
  hint->held = (input_t){input.move, input.buttons & INPUT_HELD};
  hint->held_rewind = is_rewinding;
  return is_new;
}

bool hint_holds_tick(session_t *session, input_t input) {
  hint_t *hint = &session->room.hint;
  if (acts(hint, input, session->is_rewinding) && hint->holds_room) {
    hint_phase_t was = hint->phase;
    put_away(hint);
    hint->phase = was == HINT_LINE ? HINT_LINE : HINT_NONE; // to be read while it is tried
    hint->age = 0;
    if (was == HINT_STEP && (input.buttons & INPUT_FIRE)) {
      return true; // the shot was aimed in the ghost's room, so it is not fired
    }
  }
  hint->age = int_min(hint->age + 1, LINE_LINGERS_TICKS);
  if (!hint->holds_room && hint->age == LINE_LINGERS_TICKS) {
    hint->phase = HINT_NONE;
  }
  if (hint->phase == HINT_STEP) {
    demonstration_tick(&hint->shown, session->room.stage);
  }
  return hint->holds_room;
}

// It goes on behind a line too, so that the steps are ready when they are asked for.
void hint_work(session_t *session) {
  hint_t *hint = &session->room.hint;
  if ((hint->phase == HINT_LINE || hint->phase == HINT_LOOKING) && hint->holds_room &&
      !hint->join.is_done) {
    join_work(&hint->join);
    follow_looking(&session->room);
  }
}

static bool awaits(const session_t *session, int ticket) {
  return ticket && ticket == hint_search_ticket(session);
}

void hint_take_solution(session_t *session, int ticket, const char *solution) {
  room_session_t *room = &session->room;
  known_run_t run;
  if (!awaits(session, ticket)) {
    return;
  }
  room->hint.search = SEARCH_IN_VAIN;
  if (hint_search_read(&run, room, solution)) {
    show(room, room->now, run.inputs, run.length);
    known_run_free(&run);
  }
  follow_looking(room);
}

void hint_lose_solver(session_t *session, int ticket) {
  if (awaits(session, ticket)) {
    session->room.hint.search = SEARCH_BROKEN;
    follow_looking(&session->room);
  }
}
