#include "stage/kinds.h"

const char *const ABILITY_NAMES[] = {"first-portal", "second-portal", "dash", "double-jump",
                                     "wall-jump",    "super-dash",    NULL};
const char *const DIR_NAMES[] = {"up", "left", "down", "right", NULL};
const char *const PORTAL_NAMES[] = {"first", "second", NULL};
const char *const GEL_NAMES[] = {"water", "blue", "orange", "white", NULL};
const char *const LOGIC_NAMES[] = {"and", "or", "not", "latch", NULL};
static const char *const SHUT_NAMES[] = {"unpowered", "in-fight", NULL};
const char *const BOSS_NAMES[] = {"brayer", "platen", "proofreader", NULL};

const char *const KIND_NAMES[KIND_COUNT + 1] = {
#define KIND(id, name, ...) name,
#include "stage/kind_list.h"
};

enum { LONGEST_TICKS = 60 * 60 };

#define KEY(...) FIELD(thing_t, __VA_ARGS__)
#define KEYS(...)                                                                                  \
  .fields = (const field_t[]) { __VA_ARGS__, {0} }
#define FACING(...) KEY(facing, "facing", CHOICE, .choices = DIR_NAMES, __VA_ARGS__)
#define VARIANT(key, names) KEY(variant, key, CHOICE, .choices = (names), .required = true)
#define SETS_FLAG KEY(flag_name, "sets", NAME, )
#define TICKS(member, key, least) KEY(member, key, INT, .min = (least), .max = LONGEST_TICKS)
#define SPEED(most) KEY(speed, "speed", PERCENT, .max = 100 * (most))
#define CUE(cue, key) KEY(cue_names[cue], key, NAME, )

const kind_info_t KINDS[KIND_COUNT] = {
#define KIND(id, name, sprites, ...) {__VA_ARGS__},
#include "stage/kind_list.h"
};

kind_group_t kind_group(kind_t kind) {
  if (kind_has(kind, IS_CUBE)) {
    return GROUP_CUBES;
  }
  if (kind_has(kind, IS_BODY)) {
    return kind_has(kind, IS_ENEMY) ? GROUP_ENEMIES : GROUP_OTHER_BODIES;
  }
  if (kind_has(kind, IS_ENTRANCE)) {
    return GROUP_ENTRANCES;
  }
  return kind_has(kind, IS_PRIZE) ? GROUP_PRIZES : GROUP_FIXTURES;
}
