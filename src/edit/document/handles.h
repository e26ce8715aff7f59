// Handles: the places in the room that an item names, each of which can be dragged. And moving an
// item with them.
#pragma once

#include "edit/document/form.h"

enum { MAX_HANDLES = 4 * PATH_MAX_POINTS };

// Such as a point of a path.
typedef struct {
  cJSON *pair;
  const field_t *field;
  vec_t extent; // of what has its top left corner there
} handle_t;

typedef struct {
  handle_t all[MAX_HANDLES];
  int count;
} handles_t;

// All but a thing's own place.
handles_t handles_of(const cJSON *room, list_t list, cJSON *item);
vec_t handle_extent(const cJSON *room, list_t list, const cJSON *item, const field_t *field);

static inline vec_t handle_middle(const handle_t *handle) {
  return vec_add(pixels_of(handle->pair), vec_scale(handle->extent, 1, 2));
}

// x becomes sign.x * x + shift.x, and likewise y.
typedef struct {
  vec_t sign, shift;
} motion_t;

static inline motion_t motion_by(vec_t shift) { return (motion_t){{1, 1}, shift}; }

// Moves or mirrors an item, with every place and direction that it names.
void item_move(cJSON *room, list_t list, cJSON *item, motion_t motion);
