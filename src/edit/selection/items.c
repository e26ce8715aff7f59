#include "edit/selection/items.h"

#include "edit/document/wires.h"

#include <string.h>

enum { DIGIT_WIDTH = 54, DIGIT_HEIGHT = 80 };

static rect_t picture_box(const editor_t *editor, const cJSON *piece) {
  const char *name = text_in(piece, "art");
  const sprite_t *sprite = art_sprite_named(&editor->art, name);
  int digits = int_clamp((int)strlen(text_in(piece, "digits")), 1, NAME_SIZE);
  area_t frame = sprite ? sprite->frame
                        : area_of((rect_t){-DIGIT_WIDTH / 2, -DIGIT_HEIGHT / 2,
                                           digits * DIGIT_WIDTH, DIGIT_HEIGHT});
  float scale = clamp((float)number_in(piece, "scale", 1), 0.05F, 8);
  bool flipped = cJSON_IsTrue(cJSON_GetObjectItem(piece, "flip"));
  transform_t pose = transform_pose(point_of(pixels_of(cJSON_GetObjectItem(piece, "at"))),
                                    (float)number_in(piece, "turn", 0) * TURN / 360,
                                    (point_t){flipped ? -scale : scale, scale});
  area_t area = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (int corner = 0; corner < 4; corner++) {
    point_t at = {corner & 1 ? frame.left : frame.right, corner & 2 ? frame.top : frame.bottom};
    area = area_including(area, transform_apply(&pose, at));
  }
  return (rect_t){(int)area.left, (int)area.top, (int)(area.right - area.left) + 1,
                  (int)(area.bottom - area.top) + 1};
}

rect_t item_box(const editor_t *editor, const cJSON *room, list_t list, cJSON *item) {
  if (!item || list == LIST_CUTSCENES) {
    return (rect_t){0};
  }
  if (list == LIST_THINGS) {
    return thing_box(room, item);
  }
  if (list == LIST_WIRES) {
    const cJSON *from = thing_find(room, text_in(item, "from")).item;
    const cJSON *to = thing_find(room, text_in(item, "to")).item;
    return from || to
               ? rect_union(thing_box(room, from ? from : to), thing_box(room, to ? to : from))
               : (rect_t){0};
  }
  if (cJSON_HasObjectItem(item, "art") || cJSON_HasObjectItem(item, "digits")) {
    return picture_box(editor, item);
  }
  handles_t handles = handles_of(room, list, item);
  rect_t box = {0};
  for (int i = 0; i < handles.count; i++) {
    rect_t around = rect_around(pixels_of(handles.all[i].pair), CELL / 2, CELL / 2);
    box = i ? rect_union(box, around) : around;
  }
  return box;
}

static found_t wire_at(const editor_t *editor, vec_t point) {
  const stage_t *stage = editor_stage(editor);
  const cJSON *room = editor_room(editor);
  for (int i = 0; i < stage->wire_cell_count; i++) {
    if (rect_contains(stage->wire_cells[i].box, point)) {
      wire_t wire = stage->wires[stage->wire_cells[i].wire];
      listed_t found = wire_between(room, thing_find(room, stage->things[wire.from].id).item,
                                    thing_find(room, stage->things[wire.to].id).item);
      return (found_t){LIST_WIRES, found.index, found.item};
    }
  }
  return (found_t){LIST_WIRES, NONE};
}

static found_t smallest_at(const editor_t *editor, list_t list, vec_t point, int traits) {
  const cJSON *room = editor_room(editor);
  found_t found = {list, NONE};
  int64_t least = INT64_MAX;
  EACH_ITEM (each, room, list) {
    rect_t box = item_box(editor, room, list, each.item);
    if (rect_contains(box, point) && (int64_t)box.w * box.h <= least &&
        (thing_traits(each.item) & traits) == traits) {
      found = (found_t){list, each.index, each.item};
      least = (int64_t)box.w * box.h;
    }
  }
  return found;
}

found_t item_at(const editor_t *editor, list_t list, vec_t point) {
  return list == LIST_WIRES ? wire_at(editor, point) : smallest_at(editor, list, point, 0);
}

found_t thing_at(const editor_t *editor, vec_t point, int traits) {
  return smallest_at(editor, LIST_THINGS, point, traits);
}
