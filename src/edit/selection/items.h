// Where a draft's items are in the room, and which is at a point.
#pragma once

#include "edit/document/handles.h"
#include "edit/state/state.h"

typedef struct {
  list_t list;
  int index;
  cJSON *item; // NULL if there is none
} found_t;

// What an item covers in the room. Empty for a cutscene.
rect_t item_box(const editor_t *editor, const cJSON *room, list_t list, cJSON *item);

// The smallest item of that list at a point.
found_t item_at(const editor_t *editor, list_t list, vec_t point);

// Likewise, among the things that have all of `traits`.
found_t thing_at(const editor_t *editor, vec_t point, int traits);
