#include "edit/tools/finger.h"

#include "edit/tools/drag.h"

static float distance(vec_t from, vec_t to) { return point_length(point_of(vec_sub(to, from))); }

static vec_t nearest_in(rect_t box, vec_t point) {
  return (vec_t){int_clamp(point.x, box.x, rect_right(box)),
                 int_clamp(point.y, box.y, rect_bottom(box))};
}

found_t finger_thing_near(const editor_t *editor, vec_t point, int traits) {
  const cJSON *room = editor_room(editor);
  found_t found = {LIST_THINGS, NONE};
  float least = drag_reach(editor);
  if (!editor->by_finger) {
    return found;
  }
  EACH_ITEM (thing, room, LIST_THINGS) {
    float away = distance(point, nearest_in(thing_box(room, thing.item), point));
    if (away < least && (!traits || (thing_traits(thing.item) & traits))) {
      found = (found_t){LIST_THINGS, thing.index, thing.item};
      least = away;
    }
  }
  return found;
}

bool finger_means_middle(const editor_t *editor, rect_t box) {
  vec_t corner = {rect_right(box), rect_bottom(box)};
  return editor->by_finger &&
         distance(editor->pointer, rect_centre(box)) < distance(editor->pointer, corner);
}
