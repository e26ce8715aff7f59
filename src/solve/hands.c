#include "solve/hands.h"

#include <stdlib.h>

// A mouse takes a fifth of a second to settle on anything, and 0.9 s to cross the view.
enum { SCORE_SEED = 1, AIM_SETTLING_TICKS = 12, AIM_SPEED = 32 };

const hands_t UNSTEADY_HANDS = {2, HUMAN_AIM_OFF, false};
const hands_t LOOSE_HANDS = {5, 14, true};

// The hand sets off for the next place as soon as it has fired at the last.
static flight_t carry_aim(course_t *course, person_t *person, vec_t to) {
  const room_t *room = person->pilot.room;
  int way = vec_length(vec_sub(to, person->aim));
  int ready_at = person->shot_at + AIM_SETTLING_TICKS + way / AIM_SPEED;
  move_t wait = {MOVE_WAIT, .ticks = person->shot_at ? ready_at - room->tick : 0, .thing = ""};
  flight_t flight = pilot_play(course, &person->pilot, &wait, 1);
  person->aim = to;
  person->shot_at = int_max(room->tick + 1, room->players[0].gun.ready_at);
  return flight;
}

person_t hands_team_member(room_t *room, random_t seed, int number) {
  return (person_t){{room},
                    &UNSTEADY_HANDS,
                    seed * HUMAN_TRIES + (random_t)(number / TEAM_SIZE),
                    .rank = 1 + number % TEAM_SIZE};
}

static int slip(const person_t *person, random_t *random, int most) {
  if (!person->rank) {
    return random_int(random, -most, most);
  }
  int first = random_int(random, 0, TEAM_SIZE - 1);
  int turn = (first + person->rank * random_int(random, 1, TEAM_SIZE - 1)) % TEAM_SIZE;
  return 2 * most * turn / (TEAM_SIZE - 1) - most;
}

static flight_t play_move(course_t *course, person_t *person, move_t move) {
  const hands_t *hands = person->hands;
  pilot_t *pilot = &person->pilot;
  if (move.kind == MOVE_SHOOT && hands->carries_aim) {
    flight_t flight = carry_aim(course, person, move.at);
    if (flight != FLIGHT_GOES_ON) {
      return flight;
    }
  }
  // By the move itself, so that cutting one move from a script leaves the others' luck as it was.
  random_t luck =
      person->luck * 0x9E3779B97F4A7C15U + HASH(HASH_START, (int)move.kind, move.x / CELL,
                                                move.at.x / CELL, move.at.y / CELL, move.until);
  random_t *random = &luck;
  random_int(random, 0, 1);
  move.at.x += slip(person, random, hands->aim_off);
  move.at.y += slip(person, random, hands->aim_off);
  int off = slip(person, random, hands->ticks_off);
  return pilot_move(course, pilot, &move, move.until == UNTIL_TELEPORTED ? int_max(off, 0) : off);
}

flight_t hands_play(course_t *course, person_t *person, const move_t *moves, int count) {
  flight_t flight = FLIGHT_GOES_ON;
  for (const move_t *move = moves; move < moves + count && flight == FLIGHT_GOES_ON; move++) {
    flight = play_move(course, person, *move);
  }
  return flight;
}

int hands_count_successes(course_t *course, const hands_t *hands, room_t *room, const move_t *moves,
                          int count, random_t seed, int needed) {
  int failures = 0;
  for (int try = 0; try < HUMAN_TRIES && HUMAN_TRIES - failures >= needed; try++) {
    if (course->out_of_time) {
      return 0;
    }
    course_begin(course, room);
    person_t person = {{room}, hands, seed * HUMAN_TRIES + (random_t)try + 1};
    failures += hands_play(course, &person, moves, count) != FLIGHT_ARRIVED;
  }
  return HUMAN_TRIES - failures;
}

int hands_score(const hands_t *hands, const stage_t *stage, const script_t *script,
                course_t *clock) {
  course_t course = *clock;
  course.stage = stage;
  course.start = conditions_resolve(&script->conditions, stage);
  course.goal = stage_find_thing(stage, script->to);
  course.forbidden = 0;
  course.script = script;
  course_open(&course);
  room_t *room = room_allocate(stage);
  int successes =
      hands_count_successes(&course, hands, room, script->moves, script->move_count, SCORE_SEED, 0);
  clock->out_of_time = course.out_of_time;
  course_close(&course);
  free(room);
  return course.out_of_time ? 0 : successes;
}
