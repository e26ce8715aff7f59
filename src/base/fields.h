// Reads a JSON object into a struct, by a table. Every format's type, range, missing-key and
// unknown-key checks are here, once.
#pragma once

#include "base/geometry.h"
#include "base/json.h"

CAUSE(not_an_object)

enum { NAME_SIZE = 64, PATH_MAX_POINTS = 64, NAMES_MAX = 4096, NONE = -1 };

typedef struct {
  const vec_t *points;
  int count;
} path_t;

typedef struct {
  const char **names;
  int count;
} names_t;

// The name's place among them, or NONE.
int names_find(names_t names, const char *name);

static inline bool names_have(names_t names, const char *name) {
  return names_find(names, name) != NONE;
}

typedef enum {
  FIELD_INT,     // int, within min..max
  FIELD_PERCENT, // int: the number times 100, within min..max
  FIELD_CELLS,   // int: a distance in cells, as pixels
  FIELD_BOOL,    // bool
  FIELD_CHOICE,  // int: the index of one of `choices`
  FIELD_CHOICES, // int: a bit for each of `choices` in a list
  FIELD_NAME,    // const char *: one short line, with A to Z made lower case
  FIELD_NAMES,   // names_t
  FIELD_TEXT,    // const char *
  FIELD_POINT,   // vec_t: [column, row] in cells, as pixels
  FIELD_PATH,    // path_t: a list of points
  FIELD_CUSTOM,  // an allowed key that the caller reads
} field_type_t;

// A table ends with an empty row. An absent key leaves the struct's member as it was.
typedef struct {
  const char *key;
  field_type_t type;
  size_t offset;
  bool required;
  int min, max;
  const char *const *choices; // ends with NULL
} field_t;

#define FIELD(owner, member, name, kind, ...)                                                      \
  {.key = (name), .offset = offsetof(owner, member), .type = FIELD_##kind, __VA_ARGS__}
#define CUSTOM_FIELD(name, ...) {.key = (name), .type = FIELD_CUSTOM, __VA_ARGS__}

// Reads the keys of `fields` and of `more_fields`, which may be NULL. True if all were valid.
bool fields_read(const json_t *object, const field_t *fields, const field_t *more_fields,
                 void *into);

// Reads a list of objects into a new array, each over a copy of `defaults` if that is given.
void *fields_read_list(const json_t *list, const field_t *fields, const void *defaults, size_t size,
                       int limit, int *count);

// Single values. Each reports what is wrong and then returns `min`, NONE, "" or zero.
int json_int(const json_t *value, int min, int max);
int json_choice(const json_t *value, const char *const *choices);
const char *json_name(const json_t *value);
vec_t json_point(const json_t *value);

cJSON *json_of_choices(int bits, const char *const *choices);
cJSON *json_of_names(names_t names);
cJSON *json_of_cells(vec_t pixels);
