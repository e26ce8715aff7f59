// The C types of the shapes in shape_list.h, and the lists of names that they use.
#pragma once

#include "input/bindings.h"
#include "progress/slots.h"
#include "screens/stack.h"
#include "session/assists/assists.h"

typedef enum { REWIND_RUNNING, REWIND_SPENT } rewind_state_t;

// How the player's finish stands to the author's.
typedef enum { RACE_ALONE, RACE_ELSEWHERE, RACE_FASTER, RACE_LEVEL, RACE_SLOWER } race_verdict_t;

extern const char *const REWIND_NAMES[];
extern const char *const RACE_VERDICT_NAMES[];
extern const char *const REPLAY_VERDICT_NAMES[];

#include "base/shape_types.h"
#include "screens/views/shape_list.h"
