#include "stage/reading.h"

#include <string.h>

CAUSE(not_one_piece)
CAUSE(not_digits)

#define LOOK(...) FIELD(scenery_t, __VA_ARGS__)

const field_t SCENERY_FIELDS[] = {
    LOOK(art, "art", NAME, ),
    LOOK(digits, "digits", NAME, ),
    LOOK(ribbon, "ribbon", PATH, ),
    LOOK(cord, "cord", PATH, ),
    LOOK(at, "at", POINT, ),
    LOOK(layer, "layer", INT, .max = SCENERY_LAYERS - 1),
    LOOK(scale, "scale", PERCENT, .min = 5, .max = 800),
    LOOK(opacity, "opacity", PERCENT, .max = 100),
    LOOK(ink, "ink", NAME, ),
    LOOK(width, "width", INT, .min = 1, .max = 200),
    LOOK(flip, "flip", BOOL, ),
    LOOK(turn, "turn", INT, .min = -360, .max = 360),
    LOOK(spin, "spin", INT, .min = -720, .max = 720),
    LOOK(sway, "sway", INT, .max = 90),
    LOOK(repeat, "repeat", INT, .min = 1, .max = 64),
    LOOK(step, "step", POINT, ),
    LOOK(number, "number", INT, .max = 9999),
    LOOK(size, "size", POINT, ),
    {0},
};

const scenery_t SCENERY_DEFAULTS = {
    .layer = 2, .repeat = 1, .scale = 100, .opacity = 100, .number = NONE};

void read_scenery(reading_t *reading) {
  stage_t *stage = reading->stage;
  json_t list = json_member(reading->root, "scenery");
  stage->scenery = fields_read_list(&list, SCENERY_FIELDS, &SCENERY_DEFAULTS, sizeof(scenery_t),
                                    STAGE_MAX_SCENERY, &stage->scenery_count);
  for (json_t item = json_first(&list); item.index < stage->scenery_count; item = json_next(item)) {
    const scenery_t *piece = &stage->scenery[item.index];
    if (!!piece->art + !!piece->digits + (piece->ribbon.count > 1) + (piece->cord.count > 1) != 1) {
      json_report(&item, cause_not_one_piece());
    } else if (piece->digits && piece->digits[strspn(piece->digits, "0123456789")]) {
      json_report(&item, cause_not_digits());
    }
  }
}
