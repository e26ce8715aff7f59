// The places in the room that an item names, and moving it with them.
#pragma once

#include "edit/form.h"

enum { MAX_SPOTS = 4 * PATH_MAX_POINTS };

// Such as a point of a path.
typedef struct {
  cJSON *pair;
  const field_t *field;
  vec_t extent; // of what has its top left corner there
} spot_t;

typedef struct {
  spot_t all[MAX_SPOTS];
  int count;
} spots_t;

// All but a thing's own place.
spots_t spots_of(const cJSON *room, list_t list, cJSON *item);
vec_t spot_extent(const cJSON *room, list_t list, const cJSON *item, const field_t *field);

static inline vec_t spot_middle(const spot_t *spot) {
  return vec_add(pixels_of(spot->pair), vec_scale(spot->extent, 1, 2));
}

// x becomes sign.x * x + shift.x, and likewise y.
typedef struct {
  vec_t sign, shift;
} motion_t;

static inline motion_t motion_by(vec_t shift) { return (motion_t){{1, 1}, shift}; }

// Moves or mirrors an item, with every place and direction that it names.
void item_move(cJSON *room, list_t list, cJSON *item, motion_t motion);
