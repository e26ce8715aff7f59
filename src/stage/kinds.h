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
  KIND_PICKUP,
  KIND_TRIGGER,
  KIND_PROMPT,
  KIND_PORTAL,
  KIND_BUTTON,
  KIND_DOOR,
  KIND_CUBE,
  KIND_COUNT,
} kind_t;

#define FIRST_BODY_KIND KIND_CUBE

// Bits, in the order of ABILITY_NAMES.
typedef enum { ABILITY_FIRST_PORTAL = 1 << 0, ABILITY_SECOND_PORTAL = 1 << 1 } ability_t;

typedef enum {
  IS_ENTRANCE = 1 << 0, // the player can appear at it
  IS_SOLID = 1 << 1,    // at least some of the time
  IS_BODY = 1 << 2,     // it leaves its place
  SENDS_SIGNAL = 1 << 3,
  TAKES_SIGNAL = 1 << 4,
} kind_trait_t;

// One struct for every kind; a kind's fields say which members it uses.
typedef struct {
  rect_t box;
  kind_t kind;
  const char *id;   // "" if it has none
  int facing;       // a dir_t
  int variant;      // which portal, which ability
  int abilities;    // a prompt shows only with these
  const char *text; // an exit's destination, a trigger's cutscene, a prompt's text key
  const char *flag_name;
  int flag;      // the stage's number for `flag_name`, or NONE
  int cutscene;  // the stage's number for a trigger's cutscene
  vec_t arrival; // where an entrance puts the player's feet
  int first_wire, wire_count;
} thing_t;

typedef struct {
  int traits;
  vec_t size; // stands at the foot of its cells, this large; 0 takes the cells' own measure
  const field_t *fields;
} kind_info_t;

extern const kind_info_t KINDS[KIND_COUNT];

// Each list ends with NULL.
extern const char *const KIND_NAMES[];
extern const char *const ABILITY_NAMES[];
extern const char *const DIR_NAMES[];
extern const char *const PORTAL_NAMES[];
