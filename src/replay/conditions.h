// How a run of a room begins, by name: the part that replays and solutions have in common.
#pragma once

#include "sim/room.h"

typedef struct {
  const char *from; // an entrance's id; NULL for the stage's first
  int abilities;
  names_t flags;
  assists_t assists; // only a replay has any
} conditions_t;

// For a struct that begins with a conditions_t.
#define CONDITION_FIELDS                                                                           \
  FIELD(conditions_t, from, "from", NAME, ),                                                       \
      FIELD(conditions_t, abilities, "abilities", CHOICES, .choices = ABILITY_NAMES),              \
      FIELD(conditions_t, flags, "flags", NAMES, )

// Its entrance is NONE if the stage has no such one.
static inline room_start_t conditions_resolve(const conditions_t *conditions,
                                              const stage_t *stage) {
  return (room_start_t){stage_find_entrance(stage, conditions->from), conditions->abilities,
                        stage_flag_bits(stage, conditions->flags), conditions->assists};
}
