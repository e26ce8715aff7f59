#include "screens/views/shapes.h"

const char *const REWIND_NAMES[] = {"running", "spent", NULL};
const char *const RACE_VERDICT_NAMES[] = {"alone", "elsewhere", "faster", "level", "slower", NULL};
const char *const REPLAY_VERDICT_NAMES[] = {"verified", "other-rules", "other-stage", "diverged",
                                            NULL};

#include "base/shape_writers.h"
#include "screens/views/shape_list.h"
