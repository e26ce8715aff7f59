#include "replay/follower.h"

#include "sim/bosses/boss.h"
#include "sim/cutscene.h"

enum {
  OFF_TRACK = 2 * CELL,
  SPARE_TICKS = 2 * TICKS_PER_SECOND, // for a move, beyond twice what it took
  LATE_BY = TICKS_PER_SECOND,         // that a run of inputs may arrive
};

void follower_begin(follower_t *follower, const known_run_t *run, int foothold, int manner,
                    const stage_t *stage, const room_t *room) {
  static const script_t NO_MOVES = {0};
  const foothold_t *at = &run->footholds[foothold];
  *follower = (follower_t){run,
                           manner,
                           foothold,
                           !(manner & (FOLLOW_AT_ONCE | FOLLOW_MID_MOVE)),
                           .controller =
                               controller_begin(run->script ? run->script : &NO_MOVES, stage, room),
                           .tick = at->tick};
  follower->controller.move = at->move;
  follower->controller.acted = manner & FOLLOW_MID_MOVE ? 1 : 0;
  approach_begin(&follower->approach, at, manner);
}

static bool is_at_last(const follower_t *follower) {
  return follower->foothold == follower->run->foothold_count - 1;
}

// Not at the last.
static const foothold_t *next_foothold(const follower_t *follower) {
  return &follower->run->footholds[follower->foothold + 1];
}

// A run that gets there by luck from somewhere else is no way to show anyone.
static bool is_off_track(const foothold_t *at, const stage_t *stage, const room_t *room) {
  return at->is_grounded && !boss_holds_player(stage, room) &&
         vec_length(vec_sub(at->foot, rect_foot(room->players[0].body.box))) > OFF_TRACK;
}

static bool is_overdue(const follower_t *follower) {
  const known_run_t *run = follower->run;
  int ended = is_at_last(follower) ? run->length : next_foothold(follower)->tick;
  int took = ended - run->footholds[follower->foothold].tick;
  const move_t *move = &run->script->moves[follower->controller.move];
  bool waits = move->kind == MOVE_WAIT || move->until >= UNTIL_ON;
  return !waits && follower->controller.elapsed > 2 * took + SPARE_TICKS;
}

static bool follow_moves(follower_t *follower, const stage_t *stage, const room_t *room,
                         input_t *input) {
  *input = controller_step(&follower->controller, stage, room);
  const foothold_t *reached = NULL;
  while (!is_at_last(follower) && next_foothold(follower)->move <= follower->controller.move) {
    reached = &follower->run->footholds[++follower->foothold];
  }
  return !follower->controller.stuck && !is_overdue(follower) &&
         !(reached && is_off_track(reached, stage, room));
}

// Inputs do not steer, so wherever the run stood still, what has drifted is put right.
static bool follow_inputs(follower_t *follower, const stage_t *stage, const room_t *room,
                          input_t *input) {
  const known_run_t *run = follower->run;
  while (follower->tick < run->length && run->is_talk[follower->tick]) {
    follower->tick++;
  }
  if (!is_at_last(follower) && next_foothold(follower)->tick <= follower->tick) {
    const foothold_t *next = &run->footholds[++follower->foothold];
    if (is_off_track(next, stage, room)) {
      return false;
    }
    follower->is_approaching = !next->heading;
    approach_begin(&follower->approach, next, follower->manner & APPROACH_WAITS);
  }
  if (!follower->is_approaching) {
    *input = run->inputs[int_min(follower->tick++, run->length - 1)];
  }
  return follower->tick < run->length + LATE_BY;
}

static bool sit_through(follower_t *follower, const stage_t *stage, const room_t *room,
                        input_t *input) {
  const known_run_t *run = follower->run;
  bool is_shared = !run->script && !follower->is_approaching && follower->tick < run->length &&
                   run->is_talk[follower->tick];
  *input = is_shared ? run->inputs[follower->tick++]
                     : controller_step(&follower->controller, stage, room);
  return !follower->controller.stuck;
}

static approach_status_t approach(follower_t *follower, const stage_t *stage, const room_t *room,
                                  input_t *input) {
  approach_status_t status = follower->is_approaching
                                 ? approach_step(&follower->approach, stage, room, input)
                                 : APPROACH_ARRIVED;
  follower->is_approaching = status == APPROACH_GOES_ON;
  return status;
}

bool follower_step(follower_t *follower, const stage_t *stage, const room_t *room, input_t *input) {
  if (cutscenes_lock_controls(stage, room)) {
    return sit_through(follower, stage, room, input);
  }
  approach_status_t status = approach(follower, stage, room, input);
  while (status == APPROACH_ARRIVED) {
    bool goes_on =
        (follower->run->script ? follow_moves : follow_inputs)(follower, stage, room, input);
    if (!goes_on || !follower->is_approaching) {
      return goes_on;
    }
    status = approach(follower, stage, room, input);
  }
  return status == APPROACH_GOES_ON;
}
