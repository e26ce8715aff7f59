// Has the list of shapes that is included next define the functions that write them. See shape.h.

#undef SHAPE
#undef MEMBER

#define SHAPE(name)                                                                                \
  static void name##_fill(cJSON *json, const struct name##_members *it);                           \
  name##_t name##_make(const struct name##_members *it) {                                          \
    name##_t made = {cJSON_CreateObject()};                                                        \
    name##_fill(made.json, it);                                                                    \
    return made;                                                                                   \
  }                                                                                                \
  static void name##_fill(cJSON *json, const struct name##_members *it)

#define MEMBER(type, name, value, ...) shape_add(json, #name, value)
