#include "replay/proof.h"

#include "replay/goal.h"
#include "replay/mechanics.h"

#include <stdlib.h>

CAUSE(at_move, (const char *, from), (const char *, to), (int, move))
CAUSE(at_move_with_abilities, (const char *, from), (const char *, to), (int, move))
CAUSE(at_move_with_flags, (const char *, from), (const char *, to), (int, move))
CAUSE(left_by_another_exit)
CAUSE(died)
CAUSE(ran_out_of_moves)
CAUSE(got_stuck)
CAUSE(goal_held, (const char *, id))
CAUSE(run_failed, (cause_t, mishap), (int, tick), (const char *, column), (const char *, row))
CAUSE(left_behind, (const char *, id))

static const char *left_behind(const script_t *script, const stage_t *stage, const room_t *room) {
  for (int i = 0; i < script->takes.count; i++) {
    if (!room->things[stage_find_thing(stage, script->takes.names[i])].on) {
      return script->takes.names[i];
    }
  }
  return NULL;
}

static cause_t mishap(const controller_t *controller, const room_t *room) {
  if (room->exit != NONE) {
    return cause_left_by_another_exit();
  }
  if (!room->players[0].body.present) {
    return cause_died();
  }
  return controller->move == controller->script->move_count ? cause_ran_out_of_moves()
                                                            : cause_got_stuck();
}

static place_t place_of_move(const char *from, const char *to, extras_t extras, int move) {
  if (extras.flags) {
    return place_named(WHOLE_FILE, cause_at_move_with_flags(from, to, move));
  }
  return place_named(WHOLE_FILE, extras.abilities ? cause_at_move_with_abilities(from, to, move)
                                                  : cause_at_move(from, to, move));
}

bool proof_play(proof_t *proof, const script_t *script, const stage_t *stage, extras_t extras,
                problems_t *problems) {
  *proof = (proof_t){0};
  if (!script_fits(script, stage, problems)) {
    return false;
  }
  room_start_t start = conditions_resolve(&script->conditions, stage);
  start.abilities |= extras.abilities;
  start.flags |= extras.flags;
  int goal = stage_find_thing(stage, script->to);
  room_t *room = room_allocate(stage);
  room_start(room, stage, start);
  replay_begin(&proof->replay, stage, room);
  controller_t controller = controller_begin(script, stage, room);
  events_t events;
  bool is_held = controller_has_reached(room, goal);
  while (controller_goes_on(&controller, room, goal)) {
    input_t input = controller_step(&controller, stage, room);
    room_step(room, stage, &input, &events);
    replay_record(&proof->replay, stage, room, input);
    proof->mechanics |= mechanics_used(stage, room, &events);
  }

  bool arrived = controller_has_reached(room, goal);
  const char *missed = left_behind(script, stage, room);
  vec_t foot = rect_foot(room->players[0].body.box);
  cause_t cause = {NULL};
  if (is_held && !extras.abilities && !extras.flags) {
    cause = cause_goal_held(script->to);
    arrived = false;
  } else if (!arrived) {
    cause = cause_run_failed(mishap(&controller, room), room->tick,
                             brief("%.1f", (double)foot.x / CELL).text,
                             brief("%.1f", (double)foot.y / CELL).text);
  } else if (missed) {
    cause = cause_left_behind(missed);
  }
  if (cause.json) {
    problems_add(problems, stage->file,
                 place_of_move(proof->replay.conditions.from, script->to, extras, controller.move),
                 cause);
  }
  for (int i = 0; i < stage->thing_count; i++) {
    proof->takes_something |= goal_has_taken(stage, room, i);
  }
  free(room);
  return arrived && !missed;
}
