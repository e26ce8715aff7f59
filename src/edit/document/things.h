// A draft's things: where they are, and what they are called.
#pragma once

#include "edit/document/grid.h"

extern const char *const WIRE_ENDS[2]; // the keys by which a wire names its things

// A kind_t, or NONE.
int thing_kind(const cJSON *thing);
int thing_traits(const cJSON *thing);

// The cells that it was given, in pixels.
rect_t thing_box(const cJSON *room, const cJSON *thing);
void thing_set_box(cJSON *room, cJSON *thing, rect_t box);

// Gives it its place in numbers, if it is at a letter.
void thing_loosen(cJSON *room, const cJSON *thing);

// Its id or its letter, or "".
const char *thing_id(const cJSON *thing);

// Its id, which it is given if it has none.
const char *thing_name(cJSON *room, cJSON *thing);

// The thing that a wire would mean by this id. Its item is NULL if there is none.
listed_t thing_find(const cJSON *room, const char *id);

// Gives an id to each thing that a wire knows by its place in the list, which is about to change.
void things_pin_names(cJSON *room);

// Removes those for which `doomed` is true, and their wires.
void things_remove(cJSON *room, const bool *doomed);
