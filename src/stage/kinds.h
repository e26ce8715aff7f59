// What can be said of a kind of thing. stage/kind_list.h says it of each. Data only.
#pragma once

#include "base/fields.h"

enum {
  PLAYER_WIDTH = 48,
  PLAYER_HEIGHT = 72,
  CUBE_SIZE = 32,
  PORTAL_LENGTH = 80,
  PORTAL_COUNT = 2, // in a pair
  LEAST_ARENA_COLUMNS = 24,
  LEAST_ARENA_ROWS = 12,
};

typedef enum {
#define KIND(id, ...) KIND_##id,
#include "stage/kind_list.h"
  KIND_COUNT,
} kind_t;

// Bits, in the order of ABILITY_NAMES.
typedef enum {
  ABILITY_FIRST_PORTAL = 1 << 0,
  ABILITY_SECOND_PORTAL = 1 << 1,
  ABILITY_DASH = 1 << 2,
  ABILITY_DOUBLE_JUMP = 1 << 3,
  ABILITY_WALL_JUMP = 1 << 4,
  ABILITY_SUPER_DASH = 1 << 5,
} ability_t;

enum { EVERY_ABILITY = 2 * ABILITY_SUPER_DASH - 1 };

// Water is what leaves none.
typedef enum { GEL_WATER, GEL_BLUE, GEL_ORANGE, GEL_WHITE, GEL_COUNT } gel_t;

typedef enum { LOGIC_AND, LOGIC_OR, LOGIC_NOT, LOGIC_LATCH } logic_t;

typedef enum { SHUT_UNPOWERED, SHUT_IN_FIGHT } shut_t;

typedef enum { BOSS_BRAYER, BOSS_PLATEN, BOSS_PROOFREADER, BOSS_COUNT } boss_kind_t;

// The moments of a fight at which a cutscene can be queued.
typedef enum { CUE_WAKE, CUE_SECOND, CUE_THIRD, CUE_BEATEN, CUE_LOSS, CUE_COUNT } boss_cue_t;

typedef enum {
  IS_ENTRANCE = 1 << 0,    // a player can appear at it
  IS_PRIZE = 1 << 1,       // it is on once it has been taken
  IS_SOLID = 1 << 2,       // at least some of the time
  IS_BODY = 1 << 3,        // it leaves its place
  IS_CUBE = 1 << 4,        // a body that can be carried, and comes back when lost
  IS_ENEMY = 1 << 5,       // a body that lasers, flung cubes and returned bullets beat
  HURTS_TO_TOUCH = 1 << 6, // of an enemy
  IS_TOUCHED = 1 << 7,     // it acts on bodies that come into it
  SENDS_SIGNAL = 1 << 8,
  TAKES_SIGNAL = 1 << 9,
  IS_MACHINE = 1 << 10,     // it is on while a wire into it is, or always if it has none
  SHOOTS = 1 << 11,         // so its room needs a pool of projectiles
  IS_DANGEROUS = 1 << 12,   // it can cost health, so its room shows how much is left
  STAYS_SWITCHED = 1 << 13, // whether it is on is progress, to the solver
  // For the workshop.
  IS_UNSEEN = 1 << 14, // play shows nothing of the cells that it covers
  HANGS = 1 << 15,
  SITS_ON_WALL = 1 << 16,

  ENEMY_TRAITS = IS_BODY | IS_ENEMY | IS_DANGEROUS | SENDS_SIGNAL | STAYS_SWITCHED,
} kind_trait_t;

// When in a tick a kind is stepped. room_step shows what comes between them.
typedef enum {
  PHASE_NONE,
  PHASE_SIGNALS,
  PHASE_SOLIDS,
  PHASE_BRIDGES,
  PHASE_BODIES,
  PHASE_RESPONSES, // to where the bodies now are
  PHASE_EMITTERS,
  PHASE_COUNT,
} phase_t;

// A stage keeps its things group by group, so that each can be walked without a search.
typedef enum {
  GROUP_ENTRANCES,
  GROUP_PRIZES,
  GROUP_FIXTURES,
  GROUP_CUBES, // this and those after it are bodies
  GROUP_ENEMIES,
  GROUP_OTHER_BODIES,
  GROUP_COUNT,
} kind_group_t;

// Of the workshop's palette, from the bottom up.
typedef enum {
  SHELF_OTHERS,
  SHELF_DANGERS,
  SHELF_MACHINES,
  SHELF_SIGNALS,
  SHELF_BASICS
} kind_shelf_t;

// One struct for every kind; a kind's fields say which members it uses.
typedef struct {
  rect_t box;
  rect_t reach; // all that its box can cover as it moves
  kind_t kind;
  const char *id;   // "" if it has none
  int facing;       // a dir_t
  int variant;      // which portal, ability, gel, logic or boss; when a door is shut
  int abilities;    // a prompt shows only with these
  const char *text; // an exit's destination, a trigger's cutscene, a prompt's text key
  const char *to_room, *to_entrance; // the two halves of that destination, or NULL
  const char *next;                  // the file that an imported exit led to
  const char *flag_name;
  int flag;      // the stage's number for `flag_name`, or NONE
  int cutscene;  // the stage's number for a trigger's cutscene
  bool on_press; // which waits for the grab key
  vec_t point;   // where an entrance puts the player's feet, or a launcher a body's
  const char *cue_names[CUE_COUNT];
  int cues[CUE_COUNT]; // the stage's numbers for a boss's cutscenes, or NONE
  path_t path;
  int speed;    // hundredths of a pixel a tick
  int distance; // a crusher's stroke, a launcher's height
  int ticks, delay;
  bool repeats, prism;
  int listed;                 // its place in the file's list
  int first_wire, wire_count; // out of it
  int input_count;            // wires into it
} thing_t;

typedef struct {
  int traits;
  phase_t phase;
  vec_t size; // stands at the foot of its cells, this large; 0 takes the cells' own measure
  const field_t *fields;
  thing_t defaults;
  kind_shelf_t shelf;
  vec_t cells; // that a click in the workshop gives it; 0 is as many as its size needs
} kind_info_t;

extern const kind_info_t KINDS[KIND_COUNT];

static inline bool kind_has(kind_t kind, int any_trait) { return KINDS[kind].traits & any_trait; }

// Which follows from its traits.
kind_group_t kind_group(kind_t kind);

// Each list ends with NULL.
extern const char *const KIND_NAMES[];
extern const char *const ABILITY_NAMES[];
extern const char *const DIR_NAMES[];
extern const char *const PORTAL_NAMES[];
extern const char *const GEL_NAMES[];
extern const char *const LOGIC_NAMES[];
extern const char *const BOSS_NAMES[];
