#include "solve/pilot.h"

#include "replay/mechanics.h"
#include "sim/bosses/boss.h"
#include "sim/pools.h"

#include <stdlib.h>

// A tick's cost grows faster than its room's things, so the fullest room is asked after every one.
enum { STILL_TICKS = 14, MOST_TICKS_UNASKED = 512 };

enum { TICKS_BETWEEN_MARKS = 8 }; // no fewer than a move can be early

void course_open(course_t *course) {
  course->spares[0] = room_allocate(course->stage);
  course->spares[1] = room_allocate(course->stage);
}

void course_close(course_t *course) {
  free(course->spares[0]);
  free(course->spares[1]);
}

bool course_has_time(course_t *course) {
  if (course->goes_on && course->ticks >= course->next_question && !course->out_of_time) {
    int ease = STAGE_MAX_THINGS / course->stage->thing_count;
    course->next_question = course->ticks + int_min(1 + ease * ease / 8, MOST_TICKS_UNASKED);
    course->out_of_time = !course->goes_on(course->context);
  }
  return !course->out_of_time;
}

void course_begin(const course_t *course, room_t *room) {
  if (course->origin) {
    room_copy(room, course->origin, course->stage);
  } else {
    room_start(room, course->stage, course->start);
  }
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
  int slow = move->kind == MOVE_SWING || move->kind == MOVE_CHARGE || room->cutscenes.count;
  for (int i = 0; i < room->paint_count && move->until == UNTIL_SETTLED; i++) {
    slow = slow || room_paint(stage, room)[i].gel == GEL_BLUE;
  }
  if (move->kind == MOVE_WAIT && boss_holds_player(stage, room)) {
    return MOVE_TIME_LIMIT;
  }
  return move->ticks + (slow ? 6 : 2) * TICKS_PER_SECOND + (move->kind == MOVE_WAIT ? 0 : way / 5);
}

// How far a move has got.
typedef struct {
  controller_t controller;
  int still, mechanics;
  input_t last;
} stride_t;

// The last two moments of a move that it can be taken back to. Their rooms are the course's spares.
typedef struct {
  stride_t strides[2];
  int count;
} marks_t;

static flight_t finish(course_t *course, pilot_t *pilot, stride_t *stride, int patience,
                       int hurry_at, marks_t *marks) {
  const room_t *room = pilot->room;
  controller_t *controller = &stride->controller;
  const move_t *move = controller->script->moves;
  for (;;) {
    if (marks && controller->elapsed >= marks->count * TICKS_BETWEEN_MARKS) {
      stride->mechanics = pilot->mechanics;
      marks->strides[marks->count % 2] = *stride;
      room_copy(course->spares[marks->count++ % 2], room, course->stage);
    }
    controller->hurried = controller->elapsed >= hurry_at;
    input_t input = controller_step(controller, course->stage, room);
    if (controller->move) {
      return FLIGHT_GOES_ON;
    }
    vec_t was = rect_centre(room->players[0].body.box);
    flight_t flight = step(course, pilot, stride->last = input);
    bool is_still =
        vec_equal(was, rect_centre(room->players[0].body.box)) && !can_stand_still(move, room);
    stride->still = is_still ? stride->still + 1 : 0;
    bool gives_up =
        !course->script && (stride->still > STILL_TICKS || controller->elapsed > patience);
    if (flight != FLIGHT_GOES_ON || gives_up || controller->stuck) {
      return flight == FLIGHT_GOES_ON ? FLIGHT_FAILED : flight;
    }
  }
}

// When a move ends is known only once it has, so an early one is played out and then taken back.
flight_t pilot_move(course_t *course, pilot_t *pilot, const move_t *move, int late) {
  script_t script = {
      .moves = move, .move_count = 1, .chooses = course->script ? course->script->chooses : NULL};
  stride_t stride = {{.script = &script}};
  marks_t marks = {0};
  int began = pilot->room->tick;
  int patience = patience_for(move, course->stage, pilot->room);
  flight_t flight = finish(course, pilot, &stride, patience, INT32_MAX, late < 0 ? &marks : NULL);
  if (late < 0 && flight == FLIGHT_GOES_ON) {
    int hurry_at = pilot->room->tick - began + late;
    int mark = marks.count - 1;
    mark -= mark && marks.strides[mark % 2].controller.elapsed > hurry_at;
    stride = marks.strides[mark % 2];
    pilot->mechanics = stride.mechanics;
    room_copy(pilot->room, course->spares[mark % 2], course->stage);
    return finish(course, pilot, &stride, patience, hurry_at, NULL);
  }
  for (; late > 0 && flight == FLIGHT_GOES_ON; late--) {
    flight =
        step(course, pilot, (input_t){stride.last.move, stride.last.buttons & INPUT_HELD, 0, 0});
  }
  return flight;
}

flight_t pilot_play(course_t *course, pilot_t *pilot, const move_t *moves, int count) {
  flight_t flight = FLIGHT_GOES_ON;
  for (const move_t *move = moves; move < moves + count && flight == FLIGHT_GOES_ON; move++) {
    flight = pilot_move(course, pilot, move, 0);
  }
  return flight;
}
