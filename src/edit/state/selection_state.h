// What is selected. selection/ has what can be done to it.
#pragma once

#include "edit/document/draft.h"

typedef struct {
  rect_t cells;     // whose tiles go with it; often empty
  bool is_floating; // they are in the editor's `floating`
  bool has[LIST_COUNT][STAGE_MAX_SCENERY];
} selection_t;

// See selection/floating.h.
typedef struct {
  char tiles[STAGE_MAX_SIDE][STAGE_MAX_SIDE]; // of the selected area
  char under[STAGE_MAX_SIDE][STAGE_MAX_SIDE]; // the whole room, without them
} floating_t;
