#include "edit/form.h"

#include "stage/forms.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static form_t form_of(const char *name, const field_t *fields, const field_t *more,
                      const void *defaults) {
  form_t form = {.name = name, .defaults = defaults};
  for (int table = 0; table < 2; table++) {
    for (const field_t *field = table ? more : fields; field && field->key; field++) {
      if (field->type != FIELD_CUSTOM && form.count < FORM_MAX_FIELDS) {
        form.fields[form.count++] = field;
      }
    }
  }
  return form;
}

form_t form_of_item(list_t list, const cJSON *item) {
  int kind = list == LIST_THINGS ? thing_kind(item) : NONE;
  if (kind != NONE) {
    return form_of(KIND_NAMES[kind], KINDS[kind].fields, PLACED_FIELDS, &KINDS[kind].defaults);
  }
  const field_t *const tables[LIST_COUNT] = {PLACED_FIELDS, WIRE_FIELDS, SCENERY_FIELDS,
                                             CUTSCENE_FIELDS};
  return form_of(LIST_NAMES[list], tables[list], NULL,
                 list == LIST_SCENERY ? &SCENERY_DEFAULTS : NULL);
}

form_t form_of_command(const cJSON *command) {
  for (const command_form_t *form = COMMAND_FORMS; form->fields; form++) {
    if (cJSON_HasObjectItem(command, form->fields[0].key)) {
      return form_of(form->fields[0].key, form->fields, COMMAND_CONDITION_FIELDS, &form->defaults);
    }
  }
  return (form_t){"?"};
}

form_t form_of_room(void) { return form_of("room", STAGE_FIELDS, NULL, NULL); }

const field_t *form_field(const form_t *form, const char *key) {
  for (int i = 0; i < form->count; i++) {
    if (strcasecmp(form->fields[i]->key, key) == 0) {
      return form->fields[i];
    }
  }
  return NULL;
}

cJSON *field_default(const form_t *form, const field_t *field) {
  int scale = field->type == FIELD_PERCENT ? 100 : CELL;
  bool is_number =
      field->type == FIELD_INT || field->type == FIELD_PERCENT || field->type == FIELD_CELLS;
  if (!form->defaults || field->required || !(is_number || field->type == FIELD_CHOICE)) {
    return NULL;
  }
  int value = 0;
  memcpy(&value, (const char *)form->defaults + field->offset, sizeof value);
  if (!is_number) {
    return cJSON_CreateString(field->choices[value]);
  }
  return value < field->min
             ? NULL
             : cJSON_CreateNumber((double)value / (field->type == FIELD_INT ? 1 : scale));
}

cJSON *field_first_value(const field_t *field) {
  switch (field->type) {
  case FIELD_INT: return cJSON_CreateNumber(int_clamp(30, field->min, field->max));
  case FIELD_PERCENT: return cJSON_CreateNumber(int_clamp(100, field->min, field->max) / 100.0);
  case FIELD_CELLS: return cJSON_CreateNumber(2);
  case FIELD_BOOL: return cJSON_CreateTrue();
  case FIELD_CHOICE: return cJSON_CreateString(field->choices[0]);
  case FIELD_NAME: return cJSON_CreateString(field->key);
  case FIELD_TEXT: return cJSON_CreateString("...");
  case FIELD_POINT: return json_of_cells((vec_t){0});
  default: return cJSON_CreateArray();
  }
}

cJSON *field_value_of(const field_t *field, const char *typed) {
  if (!*typed) {
    return NULL;
  }
  if (field->type == FIELD_NAME || field->type == FIELD_TEXT || field->type == FIELD_CHOICE) {
    return cJSON_CreateString(typed);
  }
  cJSON *value = cJSON_ParseWithOpts(typed, NULL, true);
  return value ? value : cJSON_CreateString(typed);
}

vec_t spot_extent(const cJSON *room, list_t list, const cJSON *item, const field_t *field) {
  if (list == LIST_THINGS && field->type == FIELD_PATH && (thing_traits(item) & IS_SOLID)) {
    rect_t box = thing_box(room, item);
    return (vec_t){box.w, box.h};
  }
  return list == LIST_WIRES ? (vec_t){CELL, CELL} : (vec_t){0};
}

static void add_spot(spots_t *spots, spot_t spot) {
  if (cJSON_IsArray(spot.pair) && cJSON_GetArraySize(spot.pair) == 2 &&
      spots->count < FORM_MAX_SPOTS) {
    spots->all[spots->count++] = spot;
  }
}

static void add_spots(spots_t *spots, const cJSON *room, list_t list, const cJSON *item,
                      const form_t *form) {
  for (int i = 0; i < form->count; i++) {
    const field_t *field = form->fields[i];
    cJSON *value = cJSON_GetObjectItem(item, field->key);
    bool is_measure = strcmp(field->key, "size") == 0 || strcmp(field->key, "step") == 0;
    bool is_own = list == LIST_THINGS && strcmp(field->key, "at") == 0;
    if (field->type == FIELD_POINT && !is_measure && !is_own) {
      add_spot(spots, (spot_t){value, field});
    } else if (field->type == FIELD_PATH) {
      EACH_IN (point, value) {
        add_spot(spots, (spot_t){point.item, field, spot_extent(room, list, item, field)});
      }
    }
  }
}

spots_t spots_of(const cJSON *room, list_t list, cJSON *item) {
  spots_t spots;
  spots.count = 0;
  form_t form = form_of_item(list, item);
  add_spots(&spots, room, list, item, &form);
  EACH_IN (command, list == LIST_CUTSCENES ? cJSON_GetObjectItem(item, "commands") : NULL) {
    form = form_of_command(command.item);
    add_spots(&spots, room, list, command.item, &form);
  }
  return spots;
}

static vec_t moved(vec_t corner, vec_t extent, motion_t motion) {
  return vec_add(motion.shift, (vec_t){motion.sign.x < 0 ? -corner.x - extent.x : corner.x,
                                       motion.sign.y < 0 ? -corner.y - extent.y : corner.y});
}

static void mirror_facing(cJSON *thing, motion_t motion) {
  form_t form = form_of_item(LIST_THINGS, thing);
  const field_t *field = form_field(&form, "facing");
  cJSON *usual = field ? field_default(&form, field) : NULL;
  const char *facing =
      usual && !*text_in(thing, "facing") ? usual->valuestring : text_in(thing, "facing");
  for (dir_t dir = 0; field && dir < DIR_COUNT; dir++) {
    if ((dir_is_level(dir) ? motion.sign.x : motion.sign.y) < 0 &&
        strcasecmp(facing, DIR_NAMES[dir]) == 0) {
      put_text(thing, "facing", DIR_NAMES[dir_opposite(dir)]);
      break;
    }
  }
  cJSON_Delete(usual);
}

static void mirror_picture(cJSON *piece, motion_t motion) {
  cJSON *step = cJSON_GetObjectItem(piece, "step");
  if (step) {
    vec_t was = pixels_of(step);
    put_value(piece, "step", json_of_cells((vec_t){was.x * motion.sign.x, was.y * motion.sign.y}));
  }
  if (cJSON_HasObjectItem(piece, "art")) {
    int turn = ((motion.sign.y < 0 ? 180 : 0) - (int)number_in(piece, "turn", 0)) % 360;
    put_value(piece, "turn", turn ? cJSON_CreateNumber(turn) : NULL);
    put_value(piece, "flip",
              cJSON_IsTrue(cJSON_GetObjectItem(piece, "flip")) ? NULL : cJSON_CreateTrue());
  }
}

void item_move(cJSON *room, list_t list, cJSON *item, motion_t motion) {
  spots_t spots = spots_of(room, list, item);
  for (const spot_t *spot = spots.all; spot < spots.all + spots.count; spot++) {
    set_pixels(spot->pair, moved(pixels_of(spot->pair), spot->extent, motion));
  }
  bool mirrors = motion.sign.x < 0 || motion.sign.y < 0;
  if (list == LIST_THINGS) {
    rect_t box = thing_box(room, item);
    vec_t corner = moved((vec_t){box.x, box.y}, (vec_t){box.w, box.h}, motion);
    thing_set_box(room, item, (rect_t){corner.x, corner.y, box.w, box.h});
    if (mirrors) {
      mirror_facing(item, motion);
    }
  } else if (list == LIST_SCENERY && mirrors) {
    mirror_picture(item, motion);
  }
}
