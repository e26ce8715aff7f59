#include "sim/cube.h"

#include "draw/pocket.h"
#include "draw/things.h"

typedef struct {
  float size, tilt;
  bool pressing, in_reach;
} cube_look_t;

static void draw_cube(const frame_t *frame, point_t centre, const void *subject) {
  const cube_look_t *look = subject;
  paint_turned(frame->painter, SPRITE(frame, cube), centre, look->tilt, look->size, UNTINTED);
  paint_turned(frame->painter, SPRITE(frame, cube_mark), centre, look->tilt, look->size,
               look->pressing ? frame->inks->red : frame->inks->ink);
  if (look->in_reach) {
    paint_turned(frame->painter, SPRITE(frame, reach), centre, 0, 1 + 0.05F * sinf(frame->time / 6),
                 frame->inks->ink);
  }
}

static bool is_on_button(const frame_t *frame, rect_t box) {
  BUCKETS_EACH (near, &frame->stage->near_things, box) {
    if (frame->stage->things[near.item].kind == KIND_BUTTON) {
      return true;
    }
  }
  return false;
}

static void draw_one(const frame_t *frame, int cube, bool in_reach) {
  const thing_state_t *state = &frame->now->things[cube];
  const body_t *body = &state->body;
  body_t before = frame->before->things[cube].body;
  if (frame->now->player.carried == cube) { // it crosses when its carrier does
    before.warps ^= frame->before->player.body.warps ^ frame->now->player.body.warps;
  }
  cube_look_t look = {
      .size = ease_pop(frame_age(frame, state->changed_at), 14),
      .tilt = body->grounded ? 0 : clamp(point_of_fixed(body->velocity).x / 50, -0.3F, 0.3F),
      .pressing = body->present && is_on_button(frame, body->box),
      .in_reach = in_reach};
  pocket_draw_body(frame, frame_centre(frame, &before, body), body->box, draw_cube, &look);
}

void draw_cubes(const frame_t *frame) {
  int in_reach =
      frame->now->player.carried == NONE ? cube_in_reach(frame->stage, frame->now) : NONE;
  EACH_OF_KIND (cube, frame->stage, KIND_CUBE) {
    paint_sprite(frame->painter, SPRITE(frame, cube_home),
                 point_of(rect_centre(frame->stage->things[cube].box)), frame->inks->deep);
  }
  EACH_OF_KIND (cube, frame->stage, KIND_CUBE) {
    if (!cube_is_lost(frame->now, cube)) {
      draw_one(frame, cube, cube == in_reach);
    }
  }
}
