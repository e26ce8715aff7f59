// What was wrong with someone's input, as data: {code, args, file, path} for each problem.
// web/problems/words.ts puts one into words.
#pragma once

#include "base/cause.h"

#include <stdbool.h>
#include <stddef.h>

enum { PROBLEMS_TEXT_SIZE = 48 << 10, ALL_PROBLEMS = PROBLEMS_TEXT_SIZE };

// A plain value: `(problems_t){0}` is empty, and there is nothing to free.
typedef struct {
  int count; // goes on counting when `text` is full
  size_t length;
  char text[PROBLEMS_TEXT_SIZE]; // a line of JSON for each
} problems_t;

// The way to a problem within its file: a list of keys, indexes, and causes that name a place, such
// as a line or a cell. Whatever is given one takes it over.
typedef struct {
  cJSON *path;
} place_t;

#define WHOLE_FILE ((place_t){NULL})

SELDOM place_t place_key(place_t within, const char *key);
SELDOM place_t place_index(place_t within, int index);
SELDOM place_t place_item(place_t within, const char *list, int index);
SELDOM place_t place_named(place_t within, cause_t name);

// A cell of a stage's grid.
CAUSE(at_cell, (int, column), (int, row))

// `file` is "" for input that has no name.
SELDOM void problems_add(problems_t *problems, const char *file, place_t place, cause_t cause);

// One by itself, which the caller deletes.
SELDOM cJSON *problem_of(const char *file, place_t place, cause_t cause);

// A new list of the first `most` that there was room for.
cJSON *problems_json(const problems_t *problems, int most);

// Each of these reads one of that list, or a cause within it.
bool problem_is(const cJSON *problem, const char *code);
const cJSON *problem_argument(const cJSON *problem, const char *name);
const cJSON *problem_first_step(const cJSON *problem); // of its path; or NULL

// If `*step` is the key `list` and an index follows, moves past both and gives the index; or -1.
int problem_take_item(const cJSON **step, const char *list);
