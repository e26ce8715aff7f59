// What the game keeps for timing, time trials and watching replays. game/speedrun.h acts on it.
#pragma once

#include "progress/records.h"
#include "replay/ghost.h"
#include "replay/solution.h"

enum { COURSE_NAME_SIZE = 3 * NAME_SIZE };

// A trial's course is one run of a room's solution: its entrance, its goal and its flags.
typedef struct {
  const script_t *course;      // NULL unless one is being run
  char name[COURSE_NAME_SIZE]; // "room/entrance/goal", which its best time goes by
  int abilities;
  int assists;    // that this run has had, as bits
  replay_t rival; // the best run so far, or one of no ticks
  bool rival_needs_keeping;
  int result, best_before; // ticks, of the last to be finished; or 0
} trial_t;

typedef struct {
  replay_t replay;
  replay_verdict_t verdict;
  ghost_t reel; // a verified replay plays here, and is copied to the visit
  bool playing;
  problems_t problems; // why the last one did not open
} theatre_t;

typedef struct aside aside_t;

typedef struct {
  records_t records;
  replay_t last_run; // of the last room that was played to its end
  aside_t *aside;    // the player's own game, while a trial or a replay has its place
  trial_t trial;
  theatre_t theatre;
  int serial; // rises with each change that the page should see
} speedrun_t;
