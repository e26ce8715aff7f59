// A draft's things: where they are, what they are called, and the wires between them.
#pragma once

#include "edit/grid.h"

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

// The smallest thing at a point that has all of `traits`.
listed_t thing_at(const cJSON *room, vec_t point, int traits);

// Removes those for which `doomed` is true, and their wires.
void things_remove(cJSON *room, const bool *doomed);

// Joins two things, whichever way round they can be. Returns the wire's index, or NONE.
int things_wire(cJSON *room, cJSON *from, cJSON *to);

// Adds a thing with whatever it needs to be sound, and returns its index. It fills `cells`; or,
// if those are just one, takes its usual size with its foot there.
int thing_place(cJSON *room, kind_t kind, rect_t cells);

// The cells that thing_place would give it.
rect_t thing_footprint(cJSON *room, kind_t kind, rect_t cells);

// Adds a cutscene of one line, and returns its index.
int cutscene_add(cJSON *room);

// Adds the command with this first key, and locks the cutscene if it needs that.
void cutscene_add_command(cJSON *cutscene, const char *name);
