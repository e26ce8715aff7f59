#include "solve/exam.h"

#include "solve/smooth.h"

#include <string.h>

enum { MOCK_SEED = 1000, PRACTICE_SEED = 2000, RESITS = 1 };

// Names what the moves have come to, in `room`.
static void write_script(const course_t *course, const room_t *room, solve_result_t *way) {
  const stage_t *stage = course->stage;
  way->goal = course->goal == NONE ? room->exit : course->goal;
  int count = 0;
  for (int i = 0; i < stage->thing_count; i++) {
    bool is_taken = goal_has_taken(stage, room, i);
    if (is_taken && way->goal == NONE && room->things[i].changed_at == room->tick) {
      way->goal = i; // the last prize of a dead end
    } else if (is_taken && i != way->goal) {
      way->takes[count++] = stage->things[i].id;
    }
  }
  way->script = (script_t){{stage->things[course->start.entrance].id, course->start.abilities,
                            stage_flag_names(stage, course->start.flags, way->flags)},
                           way->goal == NONE ? "" : stage->things[way->goal].id,
                           way->moves,
                           way->move_count,
                           {way->takes, count}};
}

// Takes the way for the result, if it passes the test that every solution is put to.
static bool sit(exam_t *exam, course_t *course, solve_result_t *result) {
  solve_result_t *way = &exam->way;
  room_t *room = exam->room;
  course_begin(course, room);
  pilot_t pilot = {room, .notes_mechanics = true};
  if (pilot_play(course, &pilot, way->moves, way->move_count) != FLIGHT_ARRIVED) {
    return false;
  }
  way->mechanics = pilot.mechanics;
  write_script(course, room, way);
  way->successes =
      way->goal == NONE ? 0 : hands_score(&UNSTEADY_HANDS, course->stage, &way->script, course);
  if (way->successes < HUMAN_SUCCESSES) {
    return false;
  }
  *result = *way;
  write_script(course, room, result);
  exam->has_passed = true;
  return true;
}

static void smooth(exam_t *exam, course_t *course, smoothing_t how) {
  solve_result_t *way = &exam->way;
  static const int MORE_HANDS[] = {[SMOOTH_STEADILY] = 2 * TEAM_SIZE, [SMOOTH_FINELY] = TEAM_SIZE};
  way->move_count = smooth_moves(course, way->moves, way->move_count, how,
                                 int_min(exam->hand_count + MORE_HANDS[how], MOST_HANDS),
                                 PRACTICE_SEED + (random_t)exam->sittings++);
}

// On seeds of its own, so that no way passes only by being tried often enough.
static bool passes_mock(exam_t *exam, course_t *course) {
  return hands_count_successes(course, &UNSTEADY_HANDS, exam->room, exam->way.moves,
                               exam->way.move_count, MOCK_SEED + (random_t)exam->sittings,
                               HUMAN_SUCCESSES) >= HUMAN_SUCCESSES;
}

// The finer way takes the rough one's place only if it passes too.
bool exam_prepare(exam_t *exam, course_t *course, solve_result_t *result) {
  for (int sitting = 0; sitting <= RESITS && course_has_time(course); sitting++) {
    smooth(exam, course, sitting ? SMOOTH_STEADILY : SMOOTH_ROUGHLY);
    if (passes_mock(exam, course) && sit(exam, course, result)) {
      smooth(exam, course, SMOOTH_FINELY);
      if (!sit(exam, course, result)) {
        smooth(exam, course, SMOOTH_STEADILY);
        sit(exam, course, result);
      }
      return true;
    }
  }
  return false;
}
