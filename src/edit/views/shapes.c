#include "edit/views/shapes.h"

const char *const CONTROL_TYPE_NAMES[] = {"number", "bool", "choice", "choices",
                                          "name",   "text", "json",   NULL};

#include "base/shape_writers.h"
#include "edit/views/shape_list.h"
