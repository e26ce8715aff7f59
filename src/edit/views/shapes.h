// The C types of the shapes in shape_list.h, and the lists of names that they use.
#pragma once

#include "edit/state/state.h"

// What the page shows for a field.
typedef enum {
  CONTROL_TYPE_NUMBER,
  CONTROL_TYPE_BOOL,
  CONTROL_TYPE_CHOICE,
  CONTROL_TYPE_CHOICES,
  CONTROL_TYPE_NAME,
  CONTROL_TYPE_TEXT,
  CONTROL_TYPE_JSON,
} control_type_t;

extern const char *const CONTROL_TYPE_NAMES[];

#include "base/shape_types.h"
#include "edit/views/shape_list.h"
