#include "edit/document/handles.h"

#include <string.h>
#include <strings.h>

vec_t handle_extent(const cJSON *room, list_t list, const cJSON *item, const field_t *field) {
  if (list == LIST_THINGS && field->type == FIELD_PATH && (thing_traits(item) & IS_SOLID)) {
    rect_t box = thing_box(room, item);
    return (vec_t){box.w, box.h};
  }
  return list == LIST_WIRES ? (vec_t){CELL, CELL} : (vec_t){0};
}

static void add_handle(handles_t *handles, handle_t handle) {
  if (cJSON_IsArray(handle.pair) && cJSON_GetArraySize(handle.pair) == 2 &&
      handles->count < MAX_HANDLES) {
    handles->all[handles->count++] = handle;
  }
}

static void add_handles(handles_t *handles, const cJSON *room, list_t list, const cJSON *item,
                        const form_t *form) {
  for (int i = 0; i < form->count; i++) {
    const field_t *field = form->fields[i];
    cJSON *value = cJSON_GetObjectItem(item, field->key);
    bool is_measure = strcmp(field->key, "size") == 0 || strcmp(field->key, "step") == 0;
    bool is_own = list == LIST_THINGS && strcmp(field->key, "at") == 0;
    if (field->type == FIELD_POINT && !is_measure && !is_own) {
      add_handle(handles, (handle_t){value, field});
    } else if (field->type == FIELD_PATH) {
      EACH_IN (point, value) {
        add_handle(handles, (handle_t){point.item, field, handle_extent(room, list, item, field)});
      }
    }
  }
}

handles_t handles_of(const cJSON *room, list_t list, cJSON *item) {
  handles_t handles;
  handles.count = 0;
  form_t form = form_of_item(list, item);
  add_handles(&handles, room, list, item, &form);
  EACH_IN (command, list == LIST_CUTSCENES ? cJSON_GetObjectItem(item, "commands") : NULL) {
    form = form_of_command(command.item);
    add_handles(&handles, room, list, command.item, &form);
  }
  return handles;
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
  handles_t handles = handles_of(room, list, item);
  for (const handle_t *handle = handles.all; handle < handles.all + handles.count; handle++) {
    set_pixels(handle->pair, moved(pixels_of(handle->pair), handle->extent, motion));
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
