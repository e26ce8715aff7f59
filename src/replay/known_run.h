// A run that is known to get across a room, with the places along it where another could join it.
// It is a solution's moves, or only the inputs that someone once played.
#pragma once

#include "replay/solution.h"

// How the run stood as it began a move or, without moves, changed its input on the ground.
typedef struct {
  int move, tick;
  vec_t foot;
  int heading; // the way that it was going, or 0 at rest
  bool is_grounded;
  int carried;
  int boss_hits;
  portal_t portals[PORTAL_COUNT];
  hash_t machines; // as known_run_machines has it
  rect_t covers;   // all that the player passes over, up to the next
} foothold_t;

typedef struct {
  const script_t *script; // NULL if there are only inputs
  room_start_t start;
  input_t *inputs;
  bool *is_talk; // for each input: a cutscene had the controls
  int length;
  foothold_t *footholds;
  int foothold_count;
  int mechanics;
  int harm; // times that the player was hurt or died
  bool has_died;
  int goal;   // the thing that it ends at, or NONE
  int *takes; // things that it leaves on for good
  int take_count;
} known_run_t;

// Plays the script in `room`. False, with nothing to free, unless it arrives.
bool known_run_rehearse(known_run_t *run, const stage_t *stage, const script_t *script,
                        room_t *room);
// The same, in a room that has just started so.
bool known_run_rehearse_from(known_run_t *run, const stage_t *stage, const script_t *script,
                             room_start_t start);

// For a run of inputs: give a zeroed one each tick in turn, and then the room at its end.
void known_run_add(known_run_t *run, const stage_t *stage, const room_t *before, input_t input,
                   const events_t *events);
void known_run_finish(known_run_t *run, const stage_t *stage, const room_t *room);

void known_run_free(known_run_t *run);

// Where the machines that go round are in their rounds.
hash_t known_run_machines(const stage_t *stage, const room_t *room);
