// Plays moves one at a time, either exactly or as unevenly as a person would.
#pragma once

#include "base/random.h"
#include "replay/controller.h"
#include "replay/goal.h"

enum { HUMAN_TICKS_OFF = 2, HUMAN_AIM_OFF = 4, HUMAN_TRIES = 20, HUMAN_SUCCESSES = 18 };

// What is being attempted.
typedef struct {
  const stage_t *stage;
  room_start_t start;
  int goal;      // a thing; or NONE for whatever meets `solving`
  int forbidden; // mechanic_t bits: using one fails the move
  room_t *spare; // for looking ahead
  int64_t ticks; // stepped so far, which is the measure of work done
  const goal_t *solving;
  const script_t *script; // if a finished one is being played, with its choices and patience

  bool (*goes_on)(void *context); // asked as often as the room is slow; or NULL
  void *context;
  int64_t next_question;
  bool out_of_time; // every move fails from now on
} course_t;

bool course_has_time(course_t *course);

typedef struct {
  room_t *room;
  random_t unsteadiness; // 0 plays exactly
  bool notes_mechanics;
  int mechanics;
} pilot_t;

typedef enum { FLIGHT_GOES_ON, FLIGHT_ARRIVED, FLIGHT_FAILED } flight_t;

// An unsteady pilot aims a little off, and goes on to the next move a little early or late, still
// holding the same keys; though never before a teleport that it is waiting to see.
flight_t pilot_play(course_t *course, pilot_t *pilot, const move_t *moves, int count);

// Of HUMAN_TRIES unsteady runs from the start, how many arrive. It stops once `needed` cannot be
// met.
int pilot_count_successes(course_t *course, room_t *room, const move_t *moves, int count,
                          random_t seed, int needed);

// The score that `solve`, `prove` and `check` all give a run, which passes at HUMAN_SUCCESSES: how
// many of the same HUMAN_TRIES unsteady plays of it arrive. Of `clock` only the time is used.
int pilot_score(const stage_t *stage, const script_t *script, course_t *clock);
