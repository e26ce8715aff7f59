#include "replay/proof.h"

#include "replay/goal.h"
#include "replay/mechanics.h"

#include <stdio.h>
#include <stdlib.h>

static const char *left_behind(const script_t *script, const stage_t *stage, const room_t *room) {
  for (int i = 0; i < script->takes.count; i++) {
    if (!room->things[stage_find_thing(stage, script->takes.names[i])].on) {
      return script->takes.names[i];
    }
  }
  return NULL;
}

static const char *mishap(const controller_t *controller, const room_t *room) {
  if (room->exit != NONE) {
    return "left by another exit";
  }
  if (!room->player.body.present) {
    return "died";
  }
  return controller->move == controller->script->move_count ? "ran out of moves" : "got stuck";
}

static const char *describe(extras_t extras) {
  if (extras.flags) {
    return " with every ability and flag";
  }
  return extras.abilities ? " with every ability" : "";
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
    room_step(room, stage, input, &events);
    replay_record(&proof->replay, stage, room, input);
    proof->mechanics |= mechanics_used(stage, room, &events);
  }

  bool arrived = controller_has_reached(room, goal);
  const char *missed = left_behind(script, stage, room);
  char place[4 * NAME_SIZE];
  snprintf(place, sizeof place, "solution from \"%s\" to \"%s\"%s, moves[%d]",
           proof->replay.conditions.from, script->to, describe(extras), controller.move);
  vec_t foot = rect_foot(room->player.body.box);
  if (is_held && !extras.abilities && !extras.flags) {
    problems_add(problems, stage->file, place, "the player has \"%s\" from the start", script->to);
    arrived = false;
  } else if (!arrived) {
    problems_add(problems, stage->file, place, "the player %s on tick %d, at column %.1f, row %.1f",
                 mishap(&controller, room), room->tick, (double)foot.x / CELL,
                 (double)foot.y / CELL);
  } else if (missed) {
    problems_add(problems, stage->file, place, "the player arrived without taking \"%s\"", missed);
  }
  for (int i = 0; i < stage->thing_count; i++) {
    proof->takes_something |= goal_has_taken(stage, room, i);
  }
  free(room);
  return arrived && !missed;
}
