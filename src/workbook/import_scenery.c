// Dresses a classic room in the Paper Store's art. Signs and objects keep their numbers.

#include "workbook/convert.h"

enum { DIGIT_HEIGHT = 80, SIGN_LAYER = SCENERY_LAYERS - 1 };

typedef struct {
  const char *art;
  double scale;
  int turn;
} look_t;

static const char BACKDROP[] =
    "[{\"art\":\"skyline\",\"at\":[2,16],\"layer\":0,\"opacity\":0.4,\"repeat\":3,\"step\":[16,0]},"
    "{\"art\":\"arch\",\"at\":[0,16.5],\"layer\":1,\"opacity\":0.35,\"repeat\":5,\"step\":[8,0]},"
    "{\"art\":\"window-arch\",\"at\":[8,13.6],\"layer\":1,\"scale\":0.8,\"opacity\":0.8,\"repeat\":"
    "3,\"step\":[8,0]},"
    "{\"art\":\"sunbeam\",\"at\":[16,7.5],\"layer\":1,\"opacity\":0.6}]";

static cJSON *add_piece(cJSON *list, const patch_t *patch, const char *key, look_t look) {
  cJSON *piece = json_append_object(list);
  cJSON_AddStringToObject(piece, key, look.art);
  cJSON_AddItemToObject(piece, "at", json_of_cells(rect_centre(patch->box)));
  cJSON_AddNumberToObject(piece, "scale", look.scale);
  if (look.turn) {
    cJSON_AddNumberToObject(piece, "turn", look.turn);
  }
  cJSON_AddNumberToObject(piece, "number", int_abs(patch->number));
  return piece;
}

static void add_sign(cJSON *list, const patch_t *sign) {
  static const look_t SIGNS[] = {
      {"sign-arrow", 0.55}, {"sign-portal", 1},   {"sign-portal", 1, 90},
      {"sign-fling", 0.35}, {"sign-fling", 0.35}, {"sign-bounce", 0.35},
      {"sign-arrow", 0.55}, {"sign-arrow", 0.55}, {"sign-arrow", 0.55, -90}};
  cJSON *piece =
      add_piece(list, sign, "art",
                SIGNS[sign->number > 0 && sign->number < COUNT_OF(SIGNS) ? sign->number : 0]);
  cJSON_AddNumberToObject(piece, "layer", SIGN_LAYER);
  cJSON_AddStringToObject(piece, "ink", "deep");
}

static void add_object(cJSON *list, const patch_t *object) {
  char digit[] = {(char)('0' + object->number % 10), '\0'};
  int side = int_min(object->box.h, 2 * object->box.w);
  double scale = (double)int_clamp(100 * side / DIGIT_HEIGHT, 5, 800) / 100;
  cJSON *piece = object->number < 10
                     ? add_piece(list, object, "digits", (look_t){digit, scale})
                     : add_piece(list, object, "art",
                                 (look_t){object->number & 1 ? "roller" : "paper-plane",
                                          scale > 1 ? 1 : scale});
  cJSON_AddNumberToObject(piece, "opacity", 0.55);
  cJSON_AddItemToObject(piece, "size", json_of_cells((vec_t){object->box.w, object->box.h}));
  cJSON_AddNumberToObject(piece, "layer", SIGN_LAYER);
}

void import_scenery(cJSON *stage, const plan_t *plan) {
  cJSON *list = cJSON_Parse(BACKDROP);
  cJSON_AddItemToObject(stage, "scenery", list);
  for (int i = 0; i < plan->objects.count; i++) {
    add_object(list, &plan->objects.list[i]);
  }
  for (int i = 0; i < plan->signs.count; i++) {
    add_sign(list, &plan->signs.list[i]);
  }
}
