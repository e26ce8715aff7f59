// Has the list of shapes that is included next declare its C types. See shape.h.

#include "base/shape.h"

#undef SHAPE
#undef MEMBER

#define SHAPE(name)                                                                                \
  typedef struct {                                                                                 \
    cJSON *json;                                                                                   \
  } name##_t;                                                                                      \
  typedef struct {                                                                                 \
    cJSON *json;                                                                                   \
  } name##_list_t;                                                                                 \
  typedef struct {                                                                                 \
    cJSON *json;                                                                                   \
  } name##_table_t;                                                                                \
  static inline void name##_append(name##_list_t *list, name##_t item) {                           \
    shape_append(&list->json, item.json);                                                          \
  }                                                                                                \
  static inline void name##_put(name##_table_t *table, const char *key, name##_t item) {           \
    shape_put(&table->json, key, item.json);                                                       \
  }                                                                                                \
  struct name##_members;                                                                           \
  name##_t name##_make(const struct name##_members *it);                                           \
  struct name##_members

#define MEMBER(type, name, ...) type name
