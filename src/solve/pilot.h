// Plays moves one at a time, towards a goal.
#pragma once

#include "replay/controller.h"
#include "replay/goal.h"

// What is being attempted.
typedef struct {
  const stage_t *stage;
  room_start_t start;
  int goal;      // a thing; or NONE for whatever meets `solving`
  int forbidden; // mechanic_t bits: using one fails the move
  int64_t ticks; // stepped so far, which is the measure of work done
  const goal_t *solving;
  const script_t *script; // if a finished one is being played, with its choices and patience
  const room_t *origin;   // a room in mid-play to go on from; or NULL to begin at `start`

  bool (*goes_on)(void *context); // asked as often as the room is slow; or NULL
  void *context;
  int64_t next_question;
  bool out_of_time;  // every move fails from now on
  room_t *spares[2]; // for taking back the end of a move
} course_t;

// Only a course on which moves end early needs these.
void course_open(course_t *course);
void course_close(course_t *course);

bool course_has_time(course_t *course);
void course_begin(const course_t *course, room_t *room);

typedef struct {
  room_t *room;
  bool notes_mechanics;
  int mechanics;
} pilot_t;

typedef enum { FLIGHT_GOES_ON, FLIGHT_ARRIVED, FLIGHT_FAILED } flight_t;

// Overruns the move by `late` ticks; or, if that is negative, hurries its end.
flight_t pilot_move(course_t *course, pilot_t *pilot, const move_t *move, int late);

flight_t pilot_play(course_t *course, pilot_t *pilot, const move_t *moves, int count);
