#include "solve/pilot.h"

#include "replay/mechanics.h"
#include "sim/bosses/boss.h"

#include <stdlib.h>

// A tick's cost grows faster than its room's things, so the fullest room is asked after every one.
enum { STILL_TICKS = 14, WORK_BETWEEN_QUESTIONS = STAGE_MAX_THINGS, SCORE_SEED = 1 };

bool course_has_time(course_t *course) {
  if (course->goes_on && course->ticks >= course->next_question && !course->out_of_time) {
    course->next_question = course->ticks + WORK_BETWEEN_QUESTIONS / course->stage->thing_count;
    course->out_of_time = !course->goes_on(course->context);
  }
  return !course->out_of_time;
}

static bool has_arrived(const course_t *course, const room_t *room) {
  const stage_t *stage = course->stage;
  if (course->goal != NONE) {
    return controller_has_reached(room, course->goal);
  }
  if (goal_is_dead_end(course->solving)) {
    return goal_is_met(course->solving, 0, stage, room, goal_count_prizes(stage, room));
  }
  // An ending is not taken for an exit, since a solution has to name what it goes to.
  return room->exit != NONE && goal_is_met(course->solving, 0, stage, room, (prizes_t){0});
}

static flight_t step(course_t *course, pilot_t *pilot, input_t input) {
  events_t events;
  room_t *room = pilot->room;
  if (!course_has_time(course)) {
    return FLIGHT_FAILED;
  }
  room_step(room, course->stage, &input, &events);
  course->ticks++;
  if (course->forbidden || pilot->notes_mechanics) {
    pilot->mechanics |= mechanics_used(course->stage, room, &events);
  }
  if (!room->players[0].body.present || (pilot->mechanics & course->forbidden)) {
    return FLIGHT_FAILED;
  }
  if (has_arrived(course, room)) {
    return FLIGHT_ARRIVED;
  }
  return room->exit == NONE ? FLIGHT_GOES_ON : FLIGHT_FAILED;
}

// A move that steers, and gets nowhere, is given up by a search long before the controller would.
static bool can_stand_still(const move_t *move, const room_t *room) {
  return move->kind == MOVE_WAIT || move->kind == MOVE_SHOOT || move->kind == MOVE_CHARGE ||
         room->cutscenes.count;
}

// Ticks: enough to get there, and for a bounce on gel to die down. Falling for ever takes longer.
static int patience_for(const move_t *move, const stage_t *stage, const room_t *room) {
  int way = int_abs(move->x - rect_centre(room->players[0].body.box).x);
  int slow = move->kind == MOVE_SWING || move->kind == MOVE_CHARGE || room->cutscenes.count ||
             room->paint_count;
  if (move->kind == MOVE_WAIT && boss_holds_player(stage, room)) {
    return MOVE_TIME_LIMIT;
  }
  return move->ticks + (slow ? 6 : 2) * TICKS_PER_SECOND + (move->kind == MOVE_WAIT ? 0 : way / 5);
}

// Runs one move, hurrying it from tick `hurry_at` and overrunning it by `late` ticks.
static flight_t run(course_t *course, pilot_t *pilot, const move_t *move, int hurry_at, int late) {
  script_t script = {
      .moves = move, .move_count = 1, .chooses = course->script ? course->script->chooses : NULL};
  controller_t controller = {.script = &script};
  const room_t *room = pilot->room;
  flight_t flight = FLIGHT_GOES_ON;
  input_t last = {0};
  int patience = patience_for(move, course->stage, room);
  for (int still = 0; flight == FLIGHT_GOES_ON;) {
    controller.hurried = controller.elapsed >= hurry_at;
    input_t input = controller_step(&controller, course->stage, room);
    if (controller.move) {
      break;
    }
    vec_t was = rect_centre(room->players[0].body.box);
    flight = step(course, pilot, last = input);
    still = vec_equal(was, rect_centre(room->players[0].body.box)) && !can_stand_still(move, room)
                ? still + 1
                : 0;
    bool gives_up = !course->script && (still > STILL_TICKS || controller.elapsed > patience);
    if (flight == FLIGHT_GOES_ON && (gives_up || controller.stuck)) {
      return FLIGHT_FAILED;
    }
  }
  for (; late > 0 && flight == FLIGHT_GOES_ON; late--) {
    flight = step(course, pilot, (input_t){last.move, last.buttons & INPUT_HELD, 0, 0});
  }
  return flight;
}

static flight_t run_unsteadily(course_t *course, pilot_t *pilot, move_t move) {
  // By the move itself, so that cutting one move from a script leaves the others' luck as it was.
  random_t luck = pilot->unsteadiness * 0x9E3779B97F4A7C15U + HASH(HASH_START, (int)move.kind,
                                                                   move.x / CELL, move.at.x / CELL,
                                                                   move.at.y / CELL, move.until);
  random_t *random = &luck;
  random_int(random, 0, 1);
  move.at.x += random_int(random, -HUMAN_AIM_OFF, HUMAN_AIM_OFF);
  move.at.y += random_int(random, -HUMAN_AIM_OFF, HUMAN_AIM_OFF);
  int off = random_int(random, -HUMAN_TICKS_OFF, HUMAN_TICKS_OFF);
  if (off >= 0 || move.until == UNTIL_TELEPORTED) {
    return run(course, pilot, &move, INT32_MAX, int_max(off, 0));
  }
  room_copy(course->spare, pilot->room, course->stage);
  flight_t rehearsed = run(course, &(pilot_t){.room = course->spare}, &move, INT32_MAX, 0);
  int length = course->spare->tick - pilot->room->tick;
  return run(course, pilot, &move, rehearsed == FLIGHT_GOES_ON ? length + off : INT32_MAX, 0);
}

flight_t pilot_play(course_t *course, pilot_t *pilot, const move_t *moves, int count) {
  flight_t flight = FLIGHT_GOES_ON;
  for (const move_t *move = moves; move < moves + count && flight == FLIGHT_GOES_ON; move++) {
    flight = pilot->unsteadiness ? run_unsteadily(course, pilot, *move)
                                 : run(course, pilot, move, INT32_MAX, 0);
  }
  return flight;
}

int pilot_count_successes(course_t *course, room_t *room, const move_t *moves, int count,
                          random_t seed, int needed) {
  int failures = 0;
  for (int try = 0; try < HUMAN_TRIES && HUMAN_TRIES - failures >= needed; try++) {
    if (course->out_of_time) {
      return 0;
    }
    room_start(room, course->stage, course->start);
    pilot_t pilot = {room, seed * HUMAN_TRIES + (random_t)try + 1};
    failures += pilot_play(course, &pilot, moves, count) != FLIGHT_ARRIVED;
  }
  return HUMAN_TRIES - failures;
}

int pilot_score(const stage_t *stage, const script_t *script, course_t *clock) {
  course_t course = *clock;
  course.stage = stage;
  course.start = conditions_resolve(&script->conditions, stage);
  course.goal = stage_find_thing(stage, script->to);
  course.forbidden = 0;
  course.script = script;
  course.spare = room_allocate(stage);
  room_t *room = room_allocate(stage);
  int successes =
      pilot_count_successes(&course, room, script->moves, script->move_count, SCORE_SEED, 0);
  clock->out_of_time = course.out_of_time;
  free(course.spare);
  free(room);
  return course.out_of_time ? 0 : successes;
}
