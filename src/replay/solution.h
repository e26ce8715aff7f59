// Solutions: short scripts of moves that get through a room. docs/formats.md describes the file.
#pragma once

#include "replay/conditions.h"

enum {
  SOLUTION_VERSION = 1,
  SOLUTION_MAX_RUNS = 64,
  SOLUTION_MAX_MOVES = 512,
  FULL_JUMP_TICKS = 9
};

typedef enum {
  MOVE_WALK,
  MOVE_JUMP,
  MOVE_SHOOT,
  MOVE_GRAB,
  MOVE_DROP,
  MOVE_WAIT,
  MOVE_PRESS,
  MOVE_FALL,
  MOVE_DASH,
  MOVE_CHARGE,
  MOVE_SWING,
} move_kind_t;

typedef enum {
  UNTIL_SETTLED,  // at rest on the ground, at the move's x if it has one
  UNTIL_PASSED,   // at or beyond the move's x, at any speed
  UNTIL_AIRBORNE, // off the ground
  UNTIL_FALLING,  // past the top of a rise
  UNTIL_LANDED,
  UNTIL_TELEPORTED, // the player has gone through a portal
  UNTIL_FIRED,      // the shot has left, without waiting for it to land
  UNTIL_ON,         // the move's thing is on
  UNTIL_OFF,
  UNTIL_HANGING, // on a rope
  UNTIL_BLOCKED, // against a wall
  UNTIL_NEAR,    // the move's thing, which moves, has come to its `at`
  // The room's boss is in that mode. They are in the order of boss_mode_t.
  UNTIL_WARNING,
  UNTIL_ATTACKING,
  UNTIL_SPENT,
  UNTIL_REELING,
} until_t;

typedef struct {
  move_kind_t kind;
  int until; // an until_t
  int x;     // what a move steers the player's centre to
  int hold;  // ticks of the jump key
  int ticks; // the least that a wait lasts
  int portal;
  vec_t at;
  const char *thing;
} move_t;

// One way across a room.
typedef struct {
  conditions_t conditions;
  const char *to; // the id of an exit, or of a prize
  const move_t *moves;
  int move_count;
  names_t takes;       // the prizes that it collects, and whatever else it leaves on for good
  const char *chooses; // the option that it takes where that is offered; or else the first
  int about;           // mechanic_t bits: what it should not be possible to do without
} script_t;

typedef struct {
  arena_t arena;
  const char *stage_id;
  const script_t *scripts;
  int script_count;
} solution_t;

// On failure there is nothing to free.
bool solution_parse(solution_t *solution, source_t source, problems_t *problems);
bool solution_load(solution_t *solution, const char *path, problems_t *problems);

// Whether the stage has every thing that the run names. If not, a problem names the first.
bool script_fits(const script_t *script, const stage_t *stage, problems_t *problems);

// As JSON, for json_layout.
cJSON *solution_write(const char *stage_id, const script_t *script);

void solution_free(solution_t *solution);
