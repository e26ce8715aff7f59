// Getting from wherever the player is to a foothold of a known run, by plain means.
#pragma once

#include "replay/controller.h"
#include "replay/known_run.h"

// What an approach does besides walking there, as bits.
typedef enum {
  APPROACH_LANDS = 1 << 0,  // first lets a flight, or a death, come to its end
  APPROACH_HOPS = 1 << 1,   // jumps at walls and edges, and up or down through ledges
  APPROACH_SHOOTS = 1 << 2, // puts the portals where the run had them
  APPROACH_WAITS = 1 << 3,  // for the machines to be where the run had them
} approach_manner_t;

typedef enum { APPROACH_GOES_ON, APPROACH_ARRIVED, APPROACH_FAILED } approach_status_t;

enum { APPROACH_MAX_MOVES = 4 + PORTAL_COUNT };

// It points into itself, so it must not be moved once it has begun.
typedef struct {
  const foothold_t *to;
  int manner;
  bool has_set_off;
  move_t moves[APPROACH_MAX_MOVES];
  script_t script;
  controller_t controller;
  int ticks;
  int jump_ticks; // for which the key is still to be held
  int hops;
  int still; // ticks of pushing without getting anywhere
  vec_t was;
} approach_t;

void approach_begin(approach_t *approach, const foothold_t *to, int manner);

// Gives the next input while it goes on.
approach_status_t approach_step(approach_t *approach, const stage_t *stage, const room_t *room,
                                input_t *input);
