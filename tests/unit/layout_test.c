// Faults of layout that a room's solution would survive, but that a player would not forgive.

#include "campaign.h"
#include "replay/controller.h"
#include "sim/physics/ray.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ON_THE_WAY = 3 * CELL, PAUSE_TICKS = 10 * TICKS_PER_SECOND };

static char faults[4096];

static void note_fault(brief_t fault) {
  size_t used = strlen(faults);
  snprintf(faults + used, sizeof faults - used, "%s: %s; ", stage->id, fault.text);
}

static void check_rooms(kind_t with, void (*check)(const solution_t *solution)) {
  static problems_t problems;
  faults[0] = '\0';
  open_game();
  EACH_ROOM (id) {
    char path[2 * NAME_SIZE];
    snprintf(path, sizeof path, "build/assets/stages/%s.json", *id);
    open_stage(stage_load(path, &problems));
    bool has_one = false;
    EACH_OF_KIND (thing, stage, with) {
      has_one = true;
    }
    solution_t solution;
    snprintf(path, sizeof path, "build/assets/solutions/%s.json", *id);
    EXPECT(solution_load(&solution, path, &problems));
    if (has_one) {
      check(&solution);
    }
    solution_free(&solution);
  }
  TEST_ASSERT_TRUE_MESSAGE(!faults[0], faults);
}

static controller_t begin_run(const script_t *script) {
  room_start(room, stage, conditions_resolve(&script->conditions, stage));
  return controller_begin(script, stage, room);
}

static bool step_run(controller_t *controller) {
  if (!controller_goes_on(controller, room, stage_find_thing(stage, controller->script->to))) {
    return false;
  }
  input_t input = controller_step(controller, stage, room);
  room_step(room, stage, &input, &events);
  return true;
}

static bool is_beside(int checkpoint) {
  vec_t player = rect_centre(PLAYER.box);
  rect_t box = stage->things[checkpoint].box;
  return rect_overlaps(rect_grown(box, ON_THE_WAY, CELL), PLAYER.box) &&
         ray_is_clear(stage, room, player, rect_centre(box));
}

static void check_checkpoints(const solution_t *solution) {
  EACH_OF_KIND (checkpoint, stage, KIND_CHECKPOINT) {
    bool ever_touched = false;
    for (int run = 0; run < solution->script_count; run++) {
      bool touched = false;
      bool passed = false;
      for (controller_t controller = begin_run(&solution->scripts[run]); step_run(&controller);) {
        touched = touched || room->players[0].checkpoint == checkpoint;
        passed = passed || is_beside(checkpoint);
      }
      if (run == 0 && passed && !touched) {
        note_fault(brief("the main run misses %s", stage->things[checkpoint].id));
      }
      ever_touched = ever_touched || touched;
    }
    if (!ever_touched) {
      note_fault(brief("no run touches %s", stage->things[checkpoint].id));
    }
  }
}

TEST(each_checkpoint_is_on_a_route_and_the_main_run_touches_those_that_it_passes) {
  check_rooms(KIND_CHECKPOINT, check_checkpoints);
}

static bool is_touching_a_walker(const room_t *state) {
  EACH_OF_KIND (walker, stage, KIND_WALKER) {
    const body_t *body = &state->things[walker].body;
    if (body->present && rect_overlaps(body->box, state->players[0].body.box)) {
      return true;
    }
  }
  return false;
}

static bool has_player_bounced(void) {
  for (int i = 0; i < events.count; i++) {
    if (events.list[i].kind == EVENT_BOUNCED && events.list[i].subject.tag == REF_PLAYER) {
      return true;
    }
  }
  return false;
}

// Where a run only hurries past a walker, it is fair that the walker gives chase.
static bool is_caught_pausing(move_kind_t move) {
  bool must_stand = move == MOVE_SHOOT || move == MOVE_WAIT || move == MOVE_GRAB ||
                    move == MOVE_DROP || move == MOVE_PRESS || move == MOVE_CHARGE;
  room_t *paused = room_allocate(stage);
  room_copy(paused, room, stage);
  bool caught = false;
  for (int tick = 0; tick < PAUSE_TICKS && !caught; tick++) {
    room_step(paused, stage, &(input_t){0}, &events);
    must_stand = must_stand || has_player_bounced();
    caught = is_touching_a_walker(paused);
  }
  free(paused);
  return caught && must_stand;
}

static void check_walkers(const solution_t *solution) {
  for (int run = 0; run < solution->script_count; run++) {
    const script_t *script = &solution->scripts[run];
    controller_t controller = begin_run(script);
    for (int last = NONE; step_run(&controller); last = controller.move) {
      int move = controller.move;
      if (move != last && move < script->move_count &&
          is_caught_pausing(script->moves[move].kind)) {
        note_fault(brief("run %d is caught at move %d", run, move));
      }
    }
  }
}

TEST(no_walker_reaches_a_player_who_stops_where_a_run_aims_waits_or_bounces) {
  check_rooms(KIND_WALKER, check_walkers);
}
