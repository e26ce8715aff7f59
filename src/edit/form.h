// The keys that an item of a draft may have, from the tables that the loader reads by.
#pragma once

#include "edit/things.h"

enum { FORM_MAX_FIELDS = 32, FORM_MAX_SPOTS = 4 * PATH_MAX_POINTS };

typedef struct {
  const char *name; // a thing's kind or a command's first key, or else its list's name
  const field_t *fields[FORM_MAX_FIELDS];
  int count;
  const void *defaults; // the struct that the fields' offsets are into
} form_t;

form_t form_of_item(list_t list, const cJSON *item);
form_t form_of_command(const cJSON *command);
form_t form_of_room(void);
const field_t *form_field(const form_t *form, const char *key);

// What an absent key stands for, or NULL.
cJSON *field_default(const form_t *form, const field_t *field);

// Something sound to begin with.
cJSON *field_first_value(const field_t *field);

// What was typed, as the field's type if it can be, and else as text for the loader to object to.
// NULL for nothing.
cJSON *field_value_of(const field_t *field, const char *typed);

// A place in the room that an item names, such as a point of its path.
typedef struct {
  cJSON *pair;
  const field_t *field;
  vec_t extent; // of what has its top left corner there
} spot_t;

typedef struct {
  spot_t all[FORM_MAX_SPOTS];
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
