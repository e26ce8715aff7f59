#include "solve/smooth.h"

#include "solve/features.h"
#include "solve/moves/outlook.h"
#include "solve/parcel.h"

#include <stdlib.h>
#include <string.h>

enum {
  SHORT_CUT = 3,
  PAUSE_TICKS = 10,
  PAIR_REACH = 8,
  PLAIN_WAYS = 4,
  NUDGED_WAYS = 8,
  STRAYS_ALLOWED = 1
};

// The most work that each is worth, in passes and in plays of the whole way.
static const struct {
  int passes, plays;
} EFFORTS[] = {
    [SMOOTH_ROUGHLY] = {2, 2400}, [SMOOTH_STEADILY] = {1, 600}, [SMOOTH_FINELY] = {2, 600}};

typedef struct {
  move_t move;
  vec_t foot; // where it leaves the player
  bool stands;
  int tick;
  hash_t lasting; // a fine pass ignores it, so as to cut what switches things on for nothing
} step_t;

typedef struct {
  step_t steps[SOLUTION_MAX_MOVES];
  int count;
} way_t;

// A pass goes from the last move to the first, so the states before the move in hand stay true.
typedef struct {
  course_t *course;
  room_t *base, *room;
  random_t seed;
  smoothing_t how;
  int hand_count;
  way_t way, trial;
  parcel_t states;
  // In `states`, before each move, with the exact hand first; NONE once its play is over.
  int starts[1 + MOST_HANDS][SOLUTION_MAX_MOVES];
  uint32_t failing; // hands, as bits from the second
  int64_t ends_at;  // in the course's ticks
} draft_t;

static flight_t play(draft_t *draft, int hand, const move_t *move) {
  person_t person = hands_team_member(draft->room, draft->seed, hand - 1);
  return hand ? hands_play(draft->course, &person, move, 1)
              : pilot_play(draft->course, &person.pilot, move, 1);
}

static void note_place(const draft_t *draft, step_t *step, const room_t *room) {
  step->lasting =
      draft->how == SMOOTH_FINELY ? 0 : features_hash_lasting(draft->course->stage, room);
  step->foot = rect_foot(room->players[0].body.box);
  step->tick = room->tick;
  step->stands = room->players[0].body.grounded;
}

// Gives how many ticks the exact hand takes.
static int record(draft_t *draft) {
  int length = 0;
  const stage_t *stage = draft->course->stage;
  parcel_clear(&draft->states);
  draft->failing = 0;
  for (int hand = 0; hand <= draft->hand_count; hand++) {
    room_copy(draft->room, draft->base, stage);
    flight_t flight = FLIGHT_GOES_ON;
    for (int i = 0; i < draft->way.count; i++) {
      draft->starts[hand][i] = flight == FLIGHT_GOES_ON ? draft->states.size : NONE;
      if (flight == FLIGHT_GOES_ON) {
        parcel_put_room(&draft->states, stage, draft->base, draft->room);
        flight = play(draft, hand, &draft->way.steps[i].move);
      }
      if (!hand) {
        note_place(draft, &draft->way.steps[i], draft->room);
      }
    }
    draft->failing |= (uint32_t)(flight != FLIGHT_ARRIVED) << hand;
    length = hand ? length : draft->room->tick - draft->base->tick;
  }
  return length;
}

static void take_state(draft_t *draft, int hand, int before) {
  draft->states.read = draft->starts[hand][before];
  parcel_take_room(&draft->states, draft->course->stage, draft->base, draft->room);
}

// The exact hand gives up once it has strayed from where the moves used to leave it.
static bool arrives(draft_t *draft, int hand, int first) {
  way_t *trial = &draft->trial;
  if (draft->starts[hand][first] == NONE) {
    return !(draft->failing >> hand & 1);
  }
  take_state(draft, hand, first);
  flight_t flight = FLIGHT_GOES_ON;
  int strays = 0;
  for (int i = first; i < trial->count && flight == FLIGHT_GOES_ON && strays <= STRAYS_ALLOWED;
       i++) {
    step_t *step = &trial->steps[i];
    flight = play(draft, hand, &step->move);
    if (!hand) {
      step_t was = *step;
      note_place(draft, step, draft->room);
      strays = was.stands ? (strays + 1) * (int_abs(step->foot.y - was.foot.y) > CELL ||
                                            step->lasting != was.lasting)
                          : strays;
      trial->count = flight == FLIGHT_ARRIVED ? i + 1 : trial->count;
    }
  }
  return flight == FLIGHT_ARRIVED;
}

// Takes the trial, which is the same up to `first`, if it arrives and `gain` more hands do.
static bool adopt(draft_t *draft, int first, int gain) {
  if (!arrives(draft, 0, first)) {
    return false;
  }
  uint32_t failing = 0;
  int allowed = __builtin_popcount(draft->failing) - gain;
  for (int turn = 0; turn < 2; turn++) { // those that failed before are the likeliest to now
    for (int hand = 1; hand <= draft->hand_count && __builtin_popcount(failing) <= allowed;
         hand++) {
      if ((int)(draft->failing >> hand & 1) != turn) {
        failing |= (uint32_t)!arrives(draft, hand, first) << hand;
      }
    }
  }
  if (__builtin_popcount(failing) > allowed || draft->course->out_of_time) {
    return false;
  }
  draft->failing = failing;
  draft->way.count = draft->trial.count;
  memcpy(draft->way.steps + first, draft->trial.steps + first,
         sizeof(step_t) * (size_t)(draft->way.count - first));
  return true;
}

// Makes the trial the way, but with `kept` steps from `first` and then those from `rest` on.
static step_t *begin_trial(draft_t *draft, int first, int kept, int rest) {
  const way_t *way = &draft->way;
  step_t *steps = draft->trial.steps + first;
  memcpy(steps, way->steps + first, sizeof(step_t) * (size_t)kept);
  memcpy(steps + kept, way->steps + rest, sizeof(step_t) * (size_t)(way->count - rest));
  draft->trial.count = first + kept + way->count - rest;
  return steps;
}

static move_t walk_to(int x) {
  return (move_t){MOVE_WALK, .x = on_grain(x), .hold = FULL_JUMP_TICKS, .thing = ""};
}
static move_t wait_for(int ticks) { return (move_t){MOVE_WAIT, .ticks = ticks, .thing = ""}; }

// Where the room keeps time, a detour can give way only to a walk and a wait that take as long.
static bool idle_instead(draft_t *draft, int first, int rest) {
  step_t last = draft->way.steps[rest - 1];
  step_t walk = last;
  step_t wait = last;
  walk.move = walk_to(last.foot.x);
  take_state(draft, 0, first);
  if (play(draft, 0, &walk.move) != FLIGHT_GOES_ON || draft->room->tick > last.tick) {
    return false;
  }
  wait.move = wait_for(last.tick - draft->room->tick);
  step_t *steps = begin_trial(draft, first, 2, rest);
  steps[0] = walk;
  steps[1] = wait;
  return adopt(draft, first, 0);
}

static bool keeps_time(const stage_t *stage) {
  return stage->kinds[KIND_PLATFORM].count || stage->kinds[KIND_CRUSHER].count ||
         stage->kinds[KIND_WALKER].count;
}

// A long cut is worth trying only between two moments on one level.
static bool cut_from(draft_t *draft, int first) {
  step_t before = {0};
  note_place(draft, &before, draft->base);
  before = first ? draft->way.steps[first - 1] : before;
  for (int rest = draft->way.count - 1; rest > first; rest--) {
    const step_t *last = &draft->way.steps[rest - 1];
    bool is_level = before.stands && last->stands && before.lasting == last->lasting &&
                    int_abs(before.foot.y - last->foot.y) < CELL;
    if (is_level || rest - first <= SHORT_CUT) {
      begin_trial(draft, first, 0, rest);
      if (adopt(draft, first, 0)) {
        return true;
      }
    }
    if (is_level && rest - first > 2 && rest - first <= SHORT_CUT + 1 &&
        keeps_time(draft->course->stage) && draft->starts[0][first] != NONE &&
        idle_instead(draft, first, rest)) {
      return true;
    }
  }
  return false;
}

// Two moves that undo each other, such as a drop and a grab, can only go together.
static bool cut_pair(draft_t *draft, int first) {
  const way_t *way = &draft->way;
  move_kind_t kind = way->steps[first].move.kind;
  for (int second = first + 2; second < int_min(way->count, first + PAIR_REACH); second++) {
    move_kind_t other = way->steps[second].move.kind;
    if ((kind == MOVE_DROP && other == MOVE_GRAB) || (kind == MOVE_GRAB && other == MOVE_DROP) ||
        (kind == MOVE_PRESS && other == kind)) {
      memcpy(begin_trial(draft, first, second - first - 1, second + 1), way->steps + first + 1,
             sizeof(step_t) * (size_t)(second - first - 1));
      if (adopt(draft, first, 0)) {
        return true;
      }
    }
  }
  return false;
}

static bool is_same_move(const move_t *a, const move_t *b) {
  return a->kind == b->kind && a->hold == b->hold && a->until == b->until && a->ticks == b->ticks &&
         a->x == b->x && vec_equal(a->at, b->at);
}

static int rounded(int place) { return floor_div(place + CELL / 4, CELL / 2) * (CELL / 2); }
static bool is_plain_wait(const move_t *move) {
  return move->kind == MOVE_WAIT && move->until == UNTIL_SETTLED;
}

static move_t plainer(move_t move, int way) {
  if (way == 0 && (move.kind == MOVE_JUMP || move.kind == MOVE_FALL || move.kind == MOVE_DASH)) {
    move = (move_t){MOVE_WALK, move.until, move.x, FULL_JUMP_TICKS, .thing = ""};
  } else if (way == 1 && move.kind == MOVE_JUMP) {
    move.hold = FULL_JUMP_TICKS;
  } else if (way == 2 && move.until != UNTIL_TELEPORTED && move.kind != MOVE_WAIT) {
    move.until = UNTIL_SETTLED;
  } else if (way == 3) {
    move.x = rounded(move.x);
    move.at = (vec_t){rounded(move.at.x), rounded(move.at.y)};
  }
  return move;
}

static move_t nudged(move_t move, int way) {
  static const int NUDGES[] = {-2 * GRAIN, 2 * GRAIN, -5 * GRAIN, 5 * GRAIN};
  int by = NUDGES[way % COUNT_OF(NUDGES)];
  if (move.kind == MOVE_SHOOT) {
    *(way < COUNT_OF(NUDGES) ? &move.at.x : &move.at.y) += by;
  } else if (is_plain_wait(&move)) {
    move.ticks = int_max(0, move.ticks + (way < COUNT_OF(NUDGES) ? by / 2 : 2 * by));
  } else if (move.x) {
    move.x += way < COUNT_OF(NUDGES) ? by : 4 * by;
  }
  return move;
}

static bool replace(draft_t *draft, int at, move_t move, int gain) {
  if (is_same_move(&move, &draft->way.steps[at].move)) {
    return false;
  }
  begin_trial(draft, at, 1, at + 1)->move = move;
  return adopt(draft, at, gain);
}

static bool join_waits(draft_t *draft, int at) {
  const step_t *steps = draft->way.steps + at;
  if (at + 1 == draft->way.count || !is_plain_wait(&steps[0].move) ||
      !is_plain_wait(&steps[1].move)) {
    return false;
  }
  begin_trial(draft, at, 0, at + 1)->move.ticks += steps[0].move.ticks;
  return adopt(draft, at, 0);
}

// Stopping first, to stand where the exact hand does.
static bool pause_before(draft_t *draft, int at) {
  const step_t *before = at ? &draft->way.steps[at - 1] : NULL;
  bool is_steadier = false;
  for (int way = 0;
       way < 2 && before && before->stands && !is_steadier && draft->way.count < SOLUTION_MAX_MOVES;
       way++) {
    *begin_trial(draft, at, 1, at) =
        (step_t){way ? walk_to(before->foot.x) : wait_for(PAUSE_TICKS)};
    is_steadier = adopt(draft, at, 1);
  }
  return is_steadier;
}

static bool could_help(const draft_t *draft, int at) {
  for (int hand = 1; hand <= draft->hand_count; hand++) {
    if ((draft->failing >> hand & 1) && draft->starts[hand][at] != NONE) {
      return true;
    }
  }
  return false;
}

static bool steady(draft_t *draft, int at) {
  bool is_steadier = false;
  for (int way = 0; way < NUDGED_WAYS && could_help(draft, at); way++) {
    is_steadier = replace(draft, at, nudged(draft->way.steps[at].move, way), 1) || is_steadier;
  }
  return (could_help(draft, at) && pause_before(draft, at)) || is_steadier;
}

static bool improve(draft_t *draft, int at) {
  if (draft->how == SMOOTH_STEADILY) {
    return steady(draft, at);
  }
  bool is_shorter = cut_from(draft, at) || cut_pair(draft, at) || join_waits(draft, at);
  for (int way = 0; way < PLAIN_WAYS && !is_shorter && draft->how == SMOOTH_FINELY; way++) {
    replace(draft, at, plainer(draft->way.steps[at].move, way), 0);
  }
  return is_shorter;
}

static bool can_go_on(draft_t *draft) {
  return course_has_time(draft->course) && draft->course->ticks < draft->ends_at;
}

int smooth_moves(course_t *course, move_t *moves, int count, smoothing_t how, int hand_count,
                 random_t seed) {
  draft_t *draft = memory_take(sizeof *draft);
  *draft =
      (draft_t){course,     room_allocate(course->stage), room_allocate(course->stage), seed, how,
                hand_count, .way.count = count,           .ends_at = INT64_MAX};
  course_begin(course, draft->base);
  for (int i = 0; i < count; i++) {
    draft->way.steps[i].move = moves[i];
  }
  bool goes_on = true;
  for (int pass = 0; pass < EFFORTS[how].passes && goes_on && can_go_on(draft); pass++) {
    int64_t length = record(draft);
    if (!pass) {
      draft->ends_at = course->ticks + length * EFFORTS[how].plays;
    }
    goes_on = false;
    for (int at = draft->way.count - 1; at >= 0 && can_go_on(draft); at--) {
      goes_on = (at < draft->way.count && improve(draft, at)) || goes_on;
    }
  }
  count = draft->way.count;
  for (int i = 0; i < count; i++) {
    moves[i] = draft->way.steps[i].move;
  }
  parcel_free(&draft->states);
  free(draft->base);
  free(draft->room);
  free(draft);
  return count;
}
