// Plays moves as unevenly as a person would: aiming a little off, and going on to the next move a
// little early or late, still holding the same keys; though never before an awaited teleport.
#pragma once

#include "base/random.h"
#include "solve/pilot.h"

enum { HUMAN_AIM_OFF = 4, HUMAN_TRIES = 20, HUMAN_SUCCESSES = 18 };

typedef struct {
  int ticks_off, aim_off;
  bool carries_aim; // it takes time to move the aim from one shot to the next
} hands_t;

// Every solution has to pass in unsteady hands. Loose ones are those of a newcomer.
extern const hands_t UNSTEADY_HANDS, LOOSE_HANDS;

typedef struct {
  pilot_t pilot;
  const hands_t *hands;
  random_t luck;
  vec_t aim;   // of the last shot
  int shot_at; // its tick, or 0
  int rank;    // in a team, from 1; or 0 for one whose slips are all chance
} person_t;

// A team shares its luck, but takes turns with it: at every move, its members make each slip from
// the least to the greatest. So a few hands show up any one move that has no margin.
enum { TEAM_SIZE = 5, MOST_HANDS = 4 * TEAM_SIZE };
person_t hands_team_member(room_t *room, random_t seed, int number);

flight_t hands_play(course_t *course, person_t *person, const move_t *moves, int count);

// Of HUMAN_TRIES runs from the beginning, how many arrive. It stops once `needed` cannot be met.
int hands_count_successes(course_t *course, const hands_t *hands, room_t *room, const move_t *moves,
                          int count, random_t seed, int needed);

// The score that `solve`, `prove` and `check` all give a run: how many of the same HUMAN_TRIES
// plays of it arrive. Of `clock` only the time and the origin are used.
int hands_score(const hands_t *hands, const stage_t *stage, const script_t *script,
                course_t *clock);
