#include "replay/known_run.h"

#include "replay/controller.h"
#include "replay/goal.h"
#include "replay/mechanics.h"
#include "sim/bosses/boss.h"
#include "sim/cutscene.h"

#include <stdlib.h>

enum { LEAST_TICKS_APART = 10 }; // for the footholds of a run of inputs

hash_t known_run_machines(const stage_t *stage, const room_t *room) {
  static const kind_t GO_ROUND[] = {KIND_PLATFORM, KIND_CRUSHER};
  hash_t hash = HASH_START;
  for (int i = 0; i < COUNT_OF(GO_ROUND); i++) {
    EACH_OF_KIND (machine, stage, GO_ROUND[i]) {
      const thing_state_t *state = &room->things[machine];
      hash = HASH(hash_rect(hash, state->body.box), state->mode, state->leg, state->timer);
    }
  }
  return hash;
}

static void add_foothold(known_run_t *run, const stage_t *stage, const room_t *room, int move) {
  const player_t *player = &room->players[0];
  foothold_t foothold = {.move = move,
                         .tick = run->length,
                         .foot = rect_foot(player->body.box),
                         .heading = int_sign(player->body.velocity.x),
                         .is_grounded = player->body.grounded,
                         .carried = player->carried,
                         .boss_hits = boss_hits_taken(stage, room),
                         .portals = {room->portals[0], room->portals[1]},
                         .machines = known_run_machines(stage, room),
                         .covers = player->body.box};
  LIST_APPEND(run->footholds, run->foothold_count, foothold);
}

static void add_input(known_run_t *run, const stage_t *stage, const room_t *before, input_t input) {
  int length = run->length;
  LIST_APPEND(run->is_talk, length, cutscenes_lock_controls(stage, before));
  LIST_APPEND(run->inputs, run->length, input);
  foothold_t *last = &run->footholds[run->foothold_count - 1];
  last->covers = rect_union(last->covers, before->players[0].body.box);
}

static void add_harm(known_run_t *run, const events_t *events) {
  bool has_died = events_befall_player(events, EVENT_DIED);
  run->harm += has_died || events_befall_player(events, EVENT_HURT);
  run->has_died = run->has_died || has_died;
}

static bool is_foothold(const known_run_t *run, const stage_t *stage, const room_t *room,
                        input_t input) {
  if (!run->length) {
    return true;
  }
  const body_t *body = &room->players[0].body;
  input_t last = run->inputs[run->length - 1];
  bool begins = (input.move && input.move != last.move) || (input.buttons & ~last.buttons);
  int since = run->length - run->footholds[run->foothold_count - 1].tick;
  return begins && since >= LEAST_TICKS_APART && body->present && body->grounded &&
         !cutscenes_lock_controls(stage, room);
}

void known_run_add(known_run_t *run, const stage_t *stage, const room_t *before, input_t input,
                   const events_t *events) {
  if (is_foothold(run, stage, before, input)) {
    add_foothold(run, stage, before, 0);
  }
  add_input(run, stage, before, input);
  add_harm(run, events);
}

// Without an exit, it ends at whatever it took or set off last.
void known_run_finish(known_run_t *run, const stage_t *stage, const room_t *room) {
  int latest = NONE;
  for (int i = 0; i < stage->thing_count; i++) {
    if (goal_has_taken(stage, room, i) || (stage_thing_ends_game(stage, i) && room->things[i].on)) {
      LIST_APPEND(run->takes, run->take_count, i);
      bool is_later =
          latest == NONE || room->things[i].changed_at > room->things[latest].changed_at;
      latest = is_later ? i : latest;
    }
  }
  run->goal = room->exit == NONE ? latest : room->exit;
}

bool known_run_rehearse(known_run_t *run, const stage_t *stage, const script_t *script,
                        room_t *room) {
  *run = (known_run_t){script};
  int goal = stage_find_thing(stage, script->to);
  controller_t controller = controller_begin(script, stage, room);
  events_t events;
  while (goal != NONE && controller_goes_on(&controller, room, goal)) {
    int move = controller.move;
    input_t input = controller_step(&controller, stage, room);
    if (!run->length || (controller.move != move && !controller.stuck)) {
      add_foothold(run, stage, room, controller.move);
    }
    add_input(run, stage, room, input);
    room_step(room, stage, &input, &events);
    add_harm(run, &events);
    run->mechanics |= mechanics_used(stage, room, &events);
  }
  if (!run->length || !controller_has_reached(room, goal)) {
    known_run_free(run);
    return false;
  }
  known_run_finish(run, stage, room);
  run->goal = goal;
  return true;
}

bool known_run_rehearse_from(known_run_t *run, const stage_t *stage, const script_t *script,
                             room_start_t start) {
  if (start.entrance == NONE) {
    return false;
  }
  room_t *room = room_allocate(stage);
  room_start(room, stage, start);
  bool arrives = known_run_rehearse(run, stage, script, room);
  run->start = start;
  free(room);
  return arrives;
}

void known_run_free(known_run_t *run) {
  free(run->inputs);
  free(run->is_talk);
  free(run->footholds);
  free(run->takes);
  *run = (known_run_t){0};
}
