// A room as its file has it. The workshop edits that JSON itself, so what it does not touch is
// saved as it was opened. Any value may be missing or of the wrong type: the loader says so.
#pragma once

#include "stage/stage.h"

typedef enum { LIST_THINGS, LIST_WIRES, LIST_SCENERY, LIST_CUTSCENES, LIST_COUNT } list_t;

extern const char *const LIST_NAMES[];

// Whether the rest of edit/ can work on it: a grid, and lists of objects within their limits.
bool draft_check_shape(const json_t *room);

// A walled room with a start and an exit.
cJSON *draft_blank(void);

// "" unless the key holds text.
const char *text_in(const cJSON *object, const char *key);
double number_in(const cJSON *object, const char *key, double otherwise);

// [column, row] as pixels. What is not a number counts as 0.
vec_t pixels_of(const cJSON *pair);
void set_pixels(cJSON *pair, vec_t pixels);

// Sets a key, where it already is if it is there. NULL removes it.
void put_value(cJSON *object, const char *key, cJSON *value);
void put_text(cJSON *object, const char *key, const char *text);

// The list under `key`, which is made if there is none.
cJSON *list_in(cJSON *object, const char *key);

static inline cJSON *draft_list(const cJSON *room, list_t list) {
  return cJSON_GetObjectItem(room, LIST_NAMES[list]);
}

static inline cJSON *draft_item(const cJSON *room, list_t list, int index) {
  return cJSON_GetArrayItem(draft_list(room, list), index);
}

void list_add_text(cJSON *list, const char *text);
cJSON *list_of_names(const char *const *names); // which end with NULL

// Moves every item of `from` to the end of `list`.
void list_take_all(cJSON *list, cJSON *from);

// Moves an item so many places on; or, for 0, removes it. Nothing happens past either end.
void list_shuffle(cJSON *list, int index, int by);

// Returns its index.
int draft_add(cJSON *room, list_t list, cJSON *item);

typedef struct {
  cJSON *item;
  int index;
} listed_t;

#define EACH_IN(each, list)                                                                        \
  for (listed_t each = {cJSON_GetArrayItem(list, 0), 0}; (each).item;                              \
       (each) = (listed_t){(each).item->next, (each).index + 1})
#define EACH_ITEM(each, room, list) EACH_IN (each, draft_list(room, list))

// Things and scenery have a place of their own; wires and cutscenes have not.
static inline bool list_is_placed(list_t list) {
  return list == LIST_THINGS || list == LIST_SCENERY;
}

#define EACH_PLACED_LIST(list)                                                                     \
  for (list_t list = LIST_THINGS; (list) <= LIST_SCENERY; (list) += LIST_SCENERY - LIST_THINGS)

// The first item that has this name under `key`, or NULL.
cJSON *find_by(const cJSON *list, const char *key, const char *name);

static inline cJSON *find_by_id(const cJSON *list, const char *id) {
  return find_by(list, "id", id);
}

// `stem`, or else `stem`-2 and so on, whichever neither list `has`. `other` may be NULL.
const char *unused_name(bool (*has)(const cJSON *list, const char *name), const cJSON *list,
                        const cJSON *other, const char *stem, char name[NAME_SIZE]);
const char *unused_id(const cJSON *list, const cJSON *other, const char *stem, char id[NAME_SIZE]);

// Its place in a list of names that ends with NULL, or NONE.
int find_name(const char *const *names, const char *name);
