#include "draw/things/things.h"

#define OPENING_TICKS 12.0F
#define CLOSING_TICKS 6.0F

// Two leaves that meet in the middle, each drawn pointing up from its own end.
static void draw_door(const frame_t *frame, int thing) {
  rect_t box = frame->stage->things[thing].box;
  bool opening = frame->now->things[thing].on;
  float open = frame_switched(frame, thing, opening ? OPENING_TICKS : CLOSING_TICKS);
  dir_t length_way = box.h > box.w ? DIR_UP : DIR_LEFT;
  float reach = (float)rect_extent(box, length_way) / 2 * (1 - open);
  point_t stretch = {(float)rect_extent(box, dir_along(length_way)) / CELL, 1};
  for (int leaf = 0; leaf < 2; leaf++) {
    dir_t pointing = leaf ? length_way : dir_opposite(length_way);
    point_t root = point_of(rect_centre(rect_side(box, dir_opposite(pointing), 0)));
    draw_state_t room = painter_transform(frame->painter, transform_facing(root, pointing));
    painter_transform(frame->painter, transform_pose((point_t){0}, 0, stretch));
    draw_state_t local = painter_clip(frame->painter, (area_t){-CELL, -reach - CELL, CELL, 0});
    for (int tile = 0; (float)(tile * CELL) < reach; tile++) {
      paint_sprite(frame->painter, SPRITE(frame, door_leaf),
                   (point_t){0, (float)(tile * CELL) - reach}, UNTINTED);
    }
    paint_sprite(frame->painter, SPRITE(frame, door_tooth), (point_t){0, -reach}, UNTINTED);
    frame->painter->state = local;
    paint_sprite(frame->painter, SPRITE(frame, door_frame), (point_t){0}, UNTINTED);
    frame->painter->state = room;
  }
}

const kind_look_t DOOR_LOOK = {{[LAYER_FIXTURES] = draw_door}};
