#include "replay/demonstration.h"

#include "sim/bosses/boss.h"
#include "sim/cutscene.h"
#include "sim/player/gun.h"

#include <stdlib.h>
#include <string.h>

enum {
  SHORTEST_STEP = 3 * TICKS_PER_SECOND / 4,
  LONGEST_PLAIN_STEP = 3 * TICKS_PER_SECOND, // of running and jumping, with nothing else in it
  LONGEST_IN_A_FIGHT = 15 * TICKS_PER_SECOND,
  AFTERMATH = TICKS_PER_SECOND / 3, // of something notable, for a player who does not stop
  REST_BEFORE = TICKS_PER_SECOND / 3,
  REST_AFTER = 3 * TICKS_PER_SECOND / 2,
};

// What a step has shown so far, in ticks apart from talk.
typedef struct {
  int ticks, running;
  int notable_at; // or 0
} step_t;

static int played(const demonstration_t *shown, const room_t *room) {
  return room->tick - shown->first_tick;
}

static void play(demonstration_t *shown, const stage_t *stage, room_t *room) {
  room_step(room, stage, &shown->inputs[played(shown, room)], &shown->events);
}

// In a fight, a portal means nothing without the hit that it is for.
static bool is_notable(const event_t *event, bool is_fight) {
  switch (event->kind) {
  case EVENT_BOSS_HURT: return true;
  case EVENT_PORTAL_OPENED:
  case EVENT_PICKED_UP:
  case EVENT_BEATEN: return !is_fight;
  case EVENT_TELEPORTED:
  case EVENT_LAUNCHED: return !is_fight && event->subject.tag == REF_PLAYER;
  default: return false;
  }
}

// A step ends on the ground, as the next thing is about to be done. So a fling with a shot in
// mid-air is one step, and so is a shot with the wait for what comes of it.
static bool can_end(const step_t *step, const stage_t *stage, const room_t *room, input_t next) {
  const player_t *player = &room->players[0];
  bool has_shown =
      step->notable_at && (!player->body.velocity.x || step->ticks - step->notable_at >= AFTERMATH);
  bool is_long = boss_holds_player(stage, room) ? step->ticks > LONGEST_IN_A_FIGHT
                                                : step->running > LONGEST_PLAIN_STEP;
  return (has_shown || is_long) && step->ticks >= SHORTEST_STEP && (next.move || next.buttons) &&
         player->body.present && player->body.grounded && !player->dash.charge &&
         gun_is_idle(&player->gun) && !cutscenes_lock_controls(stage, room);
}

static int find_end(demonstration_t *shown, const stage_t *stage, room_t *room) {
  step_t step = {0};
  while (played(shown, room) + SHORTEST_STEP < shown->length) {
    input_t input = shown->inputs[played(shown, room)];
    if (can_end(&step, stage, room, input)) {
      return played(shown, room);
    }
    bool is_fight = boss_holds_player(stage, room);
    step.ticks += !cutscenes_lock_controls(stage, room);
    step.running += input.move != 0;
    play(shown, stage, room);
    bool notable = !is_fight && (input.buttons & INPUT_GRAB);
    for (int i = 0; i < shown->events.count; i++) {
      notable = notable || is_notable(&shown->events.list[i], is_fight);
    }
    step.notable_at = notable ? step.ticks : step.notable_at;
    if (room->exit != NONE) { // after which no tick passes
      shown->length = played(shown, room);
    }
  }
  return shown->length;
}

static bool has_more_of_step(const demonstration_t *shown, const room_t *room) {
  return played(shown, room) < shown->end && room->exit == NONE;
}

// Nobody hears the talk, so it takes no time.
static void skip_talk(demonstration_t *shown, const stage_t *stage, room_t *room) {
  while (has_more_of_step(shown, room) && cutscenes_lock_controls(stage, room)) {
    play(shown, stage, room);
  }
}

static void show_from_start(demonstration_t *shown, const stage_t *stage) {
  room_copy(shown->now, shown->start, stage);
  room_copy(shown->before, shown->start, stage);
  shown->events.count = 0;
  shown->flow = FLOW_STILL;
  shown->rest = REST_BEFORE;
  shown->cuts++;
}

static void begin_step(demonstration_t *shown, const stage_t *stage) {
  room_copy(shown->now, shown->start, stage);
  shown->end = find_end(shown, stage, shown->now);
  shown->step++;
  skip_talk(shown, stage, shown->start);
  show_from_start(shown, stage);
}

void demonstration_begin(demonstration_t *shown, const stage_t *stage, const room_t *room,
                         const input_t *inputs, int length) {
  demonstration_end(shown);
  size_t size = sizeof *inputs * (size_t)length;
  shown->inputs = memcpy(memory_take(size), inputs, size);
  shown->length = length;
  shown->first_tick = room->tick;
  shown->start = room_allocate(stage);
  shown->before = room_allocate(stage);
  shown->now = room_allocate(stage);
  room_copy(shown->start, room, stage);
  begin_step(shown, stage);
}

void demonstration_end(demonstration_t *shown) {
  free(shown->start);
  free(shown->before);
  free(shown->now);
  free(shown->inputs);
  *shown = (demonstration_t){.cuts = shown->cuts};
}

void demonstration_next(demonstration_t *shown, const stage_t *stage) {
  while (has_more_of_step(shown, shown->start)) {
    play(shown, stage, shown->start);
  }
  begin_step(shown, stage);
}

void demonstration_tick(demonstration_t *shown, const stage_t *stage) {
  bool has_more = has_more_of_step(shown, shown->now);
  shown->events.count = 0;
  shown->flow = FLOW_STILL;
  if (shown->rest) {
    shown->rest--;
  } else if (!has_more) {
    show_from_start(shown, stage);
  } else {
    room_copy(shown->before, shown->now, stage);
    play(shown, stage, shown->now);
    skip_talk(shown, stage, shown->now);
    shown->flow = FLOW_FORWARD;
    shown->rest = has_more_of_step(shown, shown->now) ? 0 : REST_AFTER;
  }
}
