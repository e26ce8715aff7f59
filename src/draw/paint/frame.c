#include "draw/paint/frame.h"

#include "sim/physics/collide.h"

enum { SINK_FADES_OVER = 2 * CELL };

float frame_sink(const stage_t *stage, const room_t *room, rect_t box) {
  if (!(stage_traits_under(stage,
                           rect_extended(rect_side(box, DIR_DOWN, 1), DIR_DOWN, SINK_FADES_OVER)) &
        SLOPED)) {
    return 0;
  }
  rect_t middle = rect_around(rect_centre(box), 2, box.h);
  int under_box = collide_sweep(stage, room, box, DIR_DOWN, SINK_FADES_OVER).distance;
  contact_t under_middle = collide_sweep(stage, room, middle, DIR_DOWN, under_box + box.w / 2 + 2);
  float nearness = 1 - (float)under_box / SINK_FADES_OVER;
  return under_middle.kind == CONTACT_NONE ? 0
                                           : (float)(under_middle.distance - under_box) * nearness;
}

void frame_fill(const frame_t *frame, rect_t box, ink_t ink) {
  box = rect_intersection(box, frame->visible);
  if (box.w > 0 && box.h > 0) {
    paint_rect(frame->painter, box, ink);
  }
}

void frame_crop_marks(const frame_t *frame, rect_t box, float size, ink_t tint) {
  area_t area = area_of(box);
  for (int corner = 0; corner < 4; corner++) {
    bool right = corner & 1;
    bool low = corner & 2;
    point_t at = {right ? area.right : area.left, low ? area.bottom : area.top};
    paint_posed(frame->painter, SPRITE(frame, corner),
                transform_pose(at, 0, (point_t){right ? -size : size, low ? -size : size}), tint);
  }
}

void frame_dotted(const frame_t *frame, point_t from, point_t to, float skip, float gap, float size,
                  ink_t tint) {
  float length = point_length(point_sub(to, from));
  for (int dot = 0; skip + (float)dot * gap < length; dot++) {
    point_t at = point_mix(from, to, (skip + (float)dot * gap) / length);
    if (rect_contains(frame->visible, point_floor(at))) {
      paint_turned(frame->painter, SPRITE(frame, bead), at, 0, size, tint);
    }
  }
}

void frame_tile(const frame_t *frame, rect_t box, dir_t facing, const sprite_t *sprite,
                ink_t tint) {
  dir_t along = dir_along(facing);
  int length = rect_extent(box, along);
  int count = int_max((length + CELL / 2) / CELL, 1);
  float pitch = (float)length / (float)count;
  rect_t start = rect_side(rect_side(box, facing, 0), dir_opposite(along), 0);
  int first = int_max(rect_gap(start, frame->visible, along) * count / length - 1, 0);
  int end = int_min(
      (rect_lead(frame->visible, along) - rect_lead(start, along)) * count / length + 2, count);
  transform_t pose = transform_facing((point_t){0}, facing);
  pose.a *= pitch / CELL;
  pose.b *= pitch / CELL;
  for (int i = first; i < end; i++) {
    pose.shift = point_add(point_of(rect_centre(start)),
                           point_scale(point_of(dir_vec(along, 1)), ((float)i + 0.5F) * pitch));
    paint_posed(frame->painter, sprite, pose, tint);
  }
}

point_t frame_point_out(const frame_t *frame, vec_t place, float margin, ink_t ink) {
  area_t view = frame->clear;
  margin *= frame->pixel_size;
  point_t there = point_of(place);
  point_t at = {clamp(there.x, view.left + margin, view.right - margin),
                clamp(there.y, view.top + margin, view.bottom - margin)};
  point_t way = point_sub(there, at);
  paint_turned(frame->painter, SPRITE(frame, chevron),
               point_add(at, point_resized(way, 0.64F * margin)), point_angle(way) + TURN / 4,
               0.7F * frame->pixel_size, ink);
  return at;
}
