#include "solve/smooth.h"

#include <string.h>

enum { LONGEST_CUT = 24, PAIR_REACH = 12, PRACTICE_SEED = 1, PLAIN_WAYS = 5 };

typedef struct {
  course_t *course;
  room_t *room;
  move_t *moves;
  int count, successes;
  move_t trial[SOLUTION_MAX_MOVES];
} draft_t;

// Takes the trial for the moves, if it arrives, and at least as surely.
static bool adopt(draft_t *draft, int count) {
  course_t *course = draft->course;
  if (!course_has_time(course)) {
    return false;
  }
  course_begin(course, draft->room);
  if (pilot_play(course, &(pilot_t){.room = draft->room}, draft->trial, count) != FLIGHT_ARRIVED) {
    return false;
  }
  int needed = int_min(draft->successes, HUMAN_TRIES - 1);
  int successes = hands_count_successes(course, &UNSTEADY_HANDS, draft->room, draft->trial, count,
                                        PRACTICE_SEED, needed);
  if (successes < needed || course->out_of_time) {
    return false;
  }
  memcpy(draft->moves, draft->trial, sizeof(move_t) * count);
  draft->count = count;
  draft->successes = successes;
  return true;
}

static bool cut_moves(draft_t *draft) {
  int before = draft->count;
  for (int length = LONGEST_CUT; length > 0; length--) {
    for (int first = draft->count - length; first >= 0;
         first = int_min(first - 1, draft->count - length)) {
      memcpy(draft->trial, draft->moves, sizeof(move_t) * first);
      memcpy(draft->trial + first, draft->moves + first + length,
             sizeof(move_t) * (draft->count - first - length));
      adopt(draft, draft->count - length);
    }
  }
  return draft->count < before;
}

// Two moves that undo each other, such as a drop and a grab, can only go together.
static bool cut_pairs(draft_t *draft) {
  int before = draft->count;
  for (int first = 0; first < draft->count; first++) {
    for (int second = first + 2; second < int_min(draft->count, first + PAIR_REACH); second++) {
      int count = 0;
      for (int i = 0; i < draft->count; i++) {
        draft->trial[count] = draft->moves[i];
        count += i != first && i != second;
      }
      adopt(draft, count);
    }
  }
  return draft->count < before;
}

static int rounded(int place) { return floor_div(place + CELL / 4, CELL / 2) * (CELL / 2); }

// False if this way changes nothing.
static bool make_plainer(move_t *move, int way) {
  move_t was = *move;
  if (way == 0 && (move->kind == MOVE_JUMP || move->kind == MOVE_FALL || move->kind == MOVE_DASH)) {
    *move = (move_t){MOVE_WALK, move->until, move->x, FULL_JUMP_TICKS, .thing = ""};
  } else if (way == 1 && move->kind == MOVE_JUMP) {
    move->hold = FULL_JUMP_TICKS;
  } else if (way == 2 && move->until != UNTIL_TELEPORTED) {
    move->until = UNTIL_SETTLED;
  } else if (way == 3) {
    move->ticks -= move->ticks > 20 ? 20 : 0;
  } else if (way == 4) {
    move->x = rounded(move->x);
    move->at = (vec_t){rounded(move->at.x), rounded(move->at.y)};
  }
  return move->kind != was.kind || move->hold != was.hold || move->until != was.until ||
         move->ticks != was.ticks || move->x != was.x || !vec_equal(move->at, was.at);
}

static bool plain_moves(draft_t *draft) {
  bool changed = false;
  for (int i = 0; i < draft->count * PLAIN_WAYS; i++) {
    memcpy(draft->trial, draft->moves, sizeof(move_t) * draft->count);
    changed = (make_plainer(&draft->trial[i / PLAIN_WAYS], i % PLAIN_WAYS) &&
               adopt(draft, draft->count)) ||
              changed;
  }
  return changed;
}

int smooth_moves(course_t *course, room_t *room, move_t *moves, int count) {
  draft_t draft = {
      course, room, moves, count,
      hands_count_successes(course, &UNSTEADY_HANDS, room, moves, count, PRACTICE_SEED, 0)};
  while (cut_moves(&draft) || plain_moves(&draft) || cut_pairs(&draft)) {
  }
  return draft.count;
}
