#include "draw/things/things.h"
#include "sim/pools.h"
#include "stage/slopes.h"

#define GEL_TILE 20.0F

static point_t on_face(const edge_t *face, int place) {
  if (dir_is_level(face->facing)) {
    return point_of((vec_t){rect_side(face->box, face->facing, 0).x, place});
  }
  return point_of(
      (vec_t){place, face->facing == DIR_UP ? face_height(face, place) : rect_bottom(face->box)});
}

static void draw_stretch(const frame_t *frame, const paint_t *paint) {
  const edge_t *face = &frame->stage->faces[paint->face];
  point_t from = on_face(face, paint->low);
  point_t span = point_sub(on_face(face, paint->high), from);
  int count = int_max((int)(point_length(span) / GEL_TILE + 0.5F), 1);
  point_t step = point_scale(span, 1 / (float)count);
  bool flipped = face->facing == DIR_DOWN || face->facing == DIR_LEFT;
  point_t inward = point_resized((point_t){-step.y, step.x}, flipped ? -1 : 1);
  rect_t near = rect_grown(frame->visible, CELL, CELL);
  for (int i = 0; i < count; i++) {
    point_t at = point_add(from, point_scale(step, (float)i + 0.5F));
    vec_t under = cell_of(point_floor(point_add(at, inward)));
    // White always means that a portal will take, and a shot goes through mesh.
    bool misleads = paint->gel == GEL_WHITE && stage_tile(frame->stage, under) == TILE_MESH;
    if (rect_contains(near, point_floor(at)) && !misleads) {
      float swell =
          paint->gel == GEL_BLUE ? 1 + 0.12F * sinf(frame->idle_time / 9 + (at.x + at.y) / 14) : 1;
      paint_posed(frame->painter, NTH_SPRITE(frame, gel, paint->gel - GEL_BLUE),
                  (transform_t){step.x / GEL_TILE, step.y / GEL_TILE, inward.x * swell,
                                inward.y * swell, at},
                  UNTINTED);
    }
  }
}

void draw_paint(const frame_t *frame) {
  const paint_t *all = room_paint(frame->stage, frame->now);
  for (const paint_t *paint = all; paint < all + frame->now->paint_count; paint++) {
    if (rect_overlaps(frame->stage->faces[paint->face].box,
                      rect_grown(frame->visible, CELL, CELL))) {
      draw_stretch(frame, paint);
    }
  }
}

static void draw_gel_dispenser(const frame_t *frame, int thing) {
  const thing_t *placed = &frame->stage->things[thing];
  const thing_state_t *state = &frame->now->things[thing];
  float refilled = ease_out(frame_age(frame, state->touched_at), 24);
  transform_t pose = transform_facing(point_of(rect_centre(placed->box)), placed->facing);
  pose = transform_within(
      &pose,
      transform_pose((point_t){0}, 0, (point_t){mix(0.85F, 1, refilled), mix(1.15F, 1, refilled)}));
  paint_posed(frame->painter, SPRITE(frame, nozzle), pose, UNTINTED);
  paint_turned(frame->painter, NTH_SPRITE(frame, blob, placed->variant),
               transform_apply(&pose, (point_t){0, 2}), 0,
               state->on ? mix(0.4F, 0.9F, refilled) : 0.5F, UNTINTED);
}

const kind_look_t PAINT_LOOK = {0}; // it joins the room's paint
const kind_look_t GEL_DISPENSER_LOOK = {{[LAYER_FIXTURES] = draw_gel_dispenser}};
