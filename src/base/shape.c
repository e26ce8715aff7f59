#include "base/shape.h"

#include <ctype.h>

cJSON *shape_text(const char *text) { return cJSON_CreateString(text ? text : ""); }

cJSON *shape_pair(vec_t pair) { return cJSON_CreateIntArray((int[]){pair.x, pair.y}, 2); }

cJSON *shape_crop(crop_t crop) {
  return cJSON_CreateFloatArray((float[]){crop.x, crop.y, crop.width, crop.height}, 4);
}

cJSON *shape_list(cJSON *list) { return list ? list : cJSON_CreateArray(); }

void shape_camel_case(char *out, const char *name) {
  for (; *name; name++) {
    *out++ = (char)(*name == '_' ? toupper(*++name) : *name);
  }
  *out = '\0';
}

void shape_add(cJSON *object, const char *name, cJSON *value) {
  char key[NAME_SIZE];
  shape_camel_case(key, name);
  cJSON_AddItemToObject(object, key, value);
}

void shape_append(cJSON **list, cJSON *item) {
  *list = shape_list(*list);
  cJSON_AddItemToArray(*list, item);
}

void shape_put(cJSON **table, const char *key, cJSON *item) {
  *table = *table ? *table : cJSON_CreateObject();
  cJSON_AddItemToObject(*table, key, item);
}
