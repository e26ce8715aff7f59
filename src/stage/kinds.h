// The kinds of thing that a stage can hold, and what each one's JSON may say. Data only.
#pragma once

#include "base/fields.h"

enum {
  PLAYER_WIDTH = 48,
  PLAYER_HEIGHT = 72,
  CUBE_SIZE = 32,
  PORTAL_LENGTH = 80,
  PORTAL_COUNT = 2,
};

typedef enum {
  KIND_START,
  KIND_EXIT,
  KIND_CHECKPOINT,
  KIND_BENCH,
  KIND_PICKUP,
  KIND_ERRATUM,
  KIND_LAMP,
  KIND_TRIGGER,
  KIND_PROMPT,
  KIND_PORTAL,
  KIND_PAINT,
  KIND_GEL_DISPENSER,
  KIND_ROPE,
  KIND_BUTTON,
  KIND_SENSOR,
  KIND_SWITCH,
  KIND_TIMER,
  KIND_GATE,
  KIND_FIZZLER,
  KIND_LAUNCHER,
  KIND_LASER,
  KIND_RECEIVER,
  KIND_BRIDGE,
  KIND_BOSS, // its box is its arena
  KIND_DOOR,
  KIND_PLATFORM,
  KIND_CRUSHER,
  KIND_CRUMBLING,
  KIND_CRACKED,
  KIND_CUBE,
  KIND_CUBE_DISPENSER, // its body is the cube that it has dropped
  KIND_WALKER,
  KIND_FLYER,
  KIND_TURRET,
  KIND_COUNT,
} kind_t;

#define FIRST_BODY_KIND KIND_CUBE

static inline bool kind_is_cube(kind_t kind) {
  return kind == KIND_CUBE || kind == KIND_CUBE_DISPENSER;
}

static inline bool kind_is_enemy(kind_t kind) { return kind >= KIND_WALKER; }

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
  IS_ENTRANCE = 1 << 0, // the player can appear at it
  IS_SOLID = 1 << 1,    // at least some of the time
  IS_BODY = 1 << 2,     // it leaves its place
  IS_TOUCHED = 1 << 3,  // it acts on bodies that come into it
  SENDS_SIGNAL = 1 << 4,
  TAKES_SIGNAL = 1 << 5,
} kind_trait_t;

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
  vec_t size; // stands at the foot of its cells, this large; 0 takes the cells' own measure
  const field_t *fields;
  thing_t defaults;
} kind_info_t;

extern const kind_info_t KINDS[KIND_COUNT];

// Each list ends with NULL.
extern const char *const KIND_NAMES[];
extern const char *const ABILITY_NAMES[];
extern const char *const DIR_NAMES[];
extern const char *const PORTAL_NAMES[];
extern const char *const GEL_NAMES[];
extern const char *const BOSS_NAMES[];
