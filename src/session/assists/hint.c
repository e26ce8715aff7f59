#include "session/assists/hint.h"

#include "replay/controller.h"
#include "sim/cutscene.h"

enum {
  LONGEST_PLAIN_STEP = 3 * TICKS_PER_SECOND, // of running and jumping, with nothing else in it
  SHORTEST_LAST_STEP = TICKS_PER_SECOND / 2,
  REST_TICKS = 2 * TICKS_PER_SECOND,
};

static bool is_notable(const events_t *events) {
  for (const event_t *event = events->list; event < events->list + events->count; event++) {
    switch (event->kind) {
    case EVENT_PORTAL_OPENED:
    case EVENT_GRABBED:
    case EVENT_DROPPED:
    case EVENT_PICKED_UP:
    case EVENT_BEATEN: return true;
    case EVENT_TELEPORTED:
    case EVENT_LAUNCHED:
      if (event->subject.tag == REF_PLAYER) {
        return true;
      }
      break;
    default: break;
    }
  }
  return false;
}

// A step ends between two moves, on the ground, once it has shown something. So a fling with a shot
// in mid-air is one step.
bool hint_rehearse(hint_t *hint, ghost_t *ghost, const stage_t *stage, const script_t *script,
                   room_start_t start) {
  int goal = stage_find_thing(stage, script->to);
  hint->step = hint->step_count = 0;
  if (goal == NONE || start.entrance == NONE) {
    return false;
  }
  ghost_begin(ghost, stage, start);
  const room_t *room = ghost->now;
  controller_t controller = controller_begin(script, stage, room);
  int count = 0;
  int played = 0; // ticks of this step, apart from talk
  bool notable = false;
  while (controller_goes_on(&controller, room, goal)) {
    int move = controller.move;
    input_t input = controller_step(&controller, stage, room);
    if (controller.move != move && room->players[0].body.grounded && count + 1 < HINT_MAX_STEPS &&
        (notable || played > LONGEST_PLAIN_STEP)) {
      hint->ends[++count] = room->tick;
      notable = false;
      played = 0;
    }
    played += !cutscenes_lock_controls(stage, room);
    ghost_extend(ghost, stage, input);
    notable = notable || (input.buttons & INPUT_GRAB) || is_notable(&ghost->events);
  }
  if (!ghost->length || !controller_has_reached(room, goal)) {
    ghost_end(ghost);
    return false;
  }
  hint->step_count = count + (played >= SHORTEST_LAST_STEP || !count);
  hint->ends[hint->step_count] = ghost->length;
  return true;
}

void hint_skip_to(hint_t *hint, ghost_t *ghost, const stage_t *stage, int checkpoint) {
  for (int step = 0; step < hint->step_count; step++) {
    ghost_seek(ghost, stage, hint->ends[step + 1]);
    if (ghost->now->players[0].checkpoint == checkpoint) {
      hint->step = step;
      return;
    }
  }
}

static void replay_step(hint_t *hint, ghost_t *ghost, const stage_t *stage) {
  hint->rested = 0;
  ghost_seek(ghost, stage, hint->ends[hint->step - 1]);
}

bool hint_show_next(hint_t *hint, ghost_t *ghost, const stage_t *stage) {
  if (hint->step == hint->step_count) {
    return false;
  }
  hint->step++;
  hint->leads = true;
  replay_step(hint, ghost, stage);
  return true;
}

void hint_step(hint_t *hint, ghost_t *ghost, const stage_t *stage) {
  int end = hint->ends[hint->step];
  if (ghost->now->tick == end && ++hint->rested == REST_TICKS) {
    hint->leads = false;
    replay_step(hint, ghost, stage);
    return;
  }
  do { // nobody hears the ghost's talk, so it takes no time
    ghost_seek(ghost, stage, int_min(ghost->now->tick + 1, end));
  } while (ghost->now->tick < end && cutscenes_lock_controls(stage, ghost->now));
}
