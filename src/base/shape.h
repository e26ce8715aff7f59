// JSON that C writes for the page, with each shape declared once. A list of shapes is a header like
// screens/views/shape_list.h, which is read three times: for its C types (shape_types.h), for the
// functions that write it (shape_writers.h) and for the TypeScript (tools/bridge-types.c).
//
//   SHAPE(boss_view) {
//     TEXT(name);
//     PAIR(hits_left);
//   };
//
// MAKE(boss_view, .name = "platen", .hits_left = {2, 3}) is then a boss_view_t, whose `json` is
// {"name": "platen", "hitsLeft": [2, 3]}. One shape that is put into another belongs to it.
#pragma once

#include "base/fields.h"

// Part of a picture, in its pixels.
typedef struct {
  float x, y, width, height;
} crop_t;

#define MAKE(shape, ...) shape##_make(&(struct shape##_members){__VA_ARGS__})

// MEMBER(C type, name, its JSON or NULL, TypeScript, the names that a % in that stands for)
#define TEXT(name) MEMBER(const char *, name, shape_text(it->name), ": string", NULL)
#define NUMBER(name) MEMBER(double, name, cJSON_CreateNumber(it->name), ": number", NULL)
#define BOOLEAN(name) MEMBER(bool, name, cJSON_CreateBool(it->name), ": boolean", NULL)
#define PAIR(name) MEMBER(vec_t, name, shape_pair(it->name), ": Pair", NULL)
#define CELLS(name) MEMBER(vec_t, name, json_of_cells(it->name), ": Pair", NULL) // from pixels
#define CROP(name) MEMBER(crop_t, name, shape_crop(it->name), ": Crop", NULL)
#define TEXT_LIST(name) MEMBER(cJSON *, name, shape_list(it->name), ": string[]", NULL) // or NULL
#define TEXTS(name) MEMBER(names_t, name, json_of_names(it->name), ": string[]", NULL)
#define CHOICE(name, names) MEMBER(int, name, shape_text((names)[it->name]), ": %", names)
#define CHOICES(name, names) MEMBER(int, name, json_of_choices(it->name, names), ": (%)[]", names)
#define ONE(name, shape) MEMBER(shape##_t, name, it->name.json, ": ^" #shape, NULL)
#define LIST(name, shape)                                                                          \
  MEMBER(shape##_list_t, name, shape_list(it->name.json), ": ^" #shape "[]", NULL)
#define TABLE(name, shape)                                                                         \
  MEMBER(shape##_table_t, name, it->name.json, ": Record<string, ^" #shape ">", NULL)
// JSON that is made by other means, and its TypeScript type.
#define JSON(name, type) MEMBER(cJSON *, name, it->name, ": " #type, NULL)

// Each is left out unless it is given.
#define MAYBE(name, shape) MEMBER(shape##_t, name, it->name.json, "?: ^" #shape, NULL)
#define MAYBE_JSON(name, type) MEMBER(cJSON *, name, it->name, "?: " #type, NULL)
#define MAYBE_PAIR(name)                                                                           \
  MEMBER(const vec_t *, name, it->name ? shape_pair(*it->name) : NULL, "?: Pair", NULL)
#define MAYBE_TEXT(name)                                                                           \
  MEMBER(const char *, name, it->name ? shape_text(it->name) : NULL, "?: string", NULL)
#define MAYBE_CHOICE(name, names)                                                                  \
  MEMBER(const char *, name, it->name ? shape_text(it->name) : NULL, "?: %", names)

cJSON *shape_text(const char *text); // "" for NULL
cJSON *shape_pair(vec_t pair);
cJSON *shape_crop(crop_t crop);
cJSON *shape_list(cJSON *list); // [] for NULL

// Under `name` in camel case, unless `value` is NULL.
void shape_add(cJSON *object, const char *name, cJSON *value);
// Each makes its container, if that is still NULL.
void shape_append(cJSON **list, cJSON *item);
void shape_put(cJSON **table, const char *key, cJSON *item);

// `out` has room for NAME_SIZE.
void shape_camel_case(char *out, const char *name);
