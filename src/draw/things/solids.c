// Solids that move, or give way.

#include "draw/things/things.h"
#include "sim/things/crusher.h"

// Shifts drawing from where the solid's box is to where it is seen. The caller restores the state.
static draw_state_t follow_solid(const frame_t *frame, int thing, float shake) {
  point_t now = point_of(rect_centre(frame->now->things[thing].body.box));
  point_t before = point_of(rect_centre(frame->before->things[thing].body.box));
  point_t shift = point_scale(point_sub(before, now), 1 - frame->blend);
  shift.x += shake * sinf(frame->time * 2.1F);
  return painter_transform(frame->painter, transform_pose(shift, 0, (point_t){1, 1}));
}

static void draw_platform(const frame_t *frame, int thing) {
  const thing_t *platform = &frame->stage->things[thing];
  point_t half = {(float)platform->box.w / 2, (float)platform->box.h / 2};
  point_t from = point_of(rect_centre(platform->box));
  for (int i = 0; i < platform->path.count; i++) {
    point_t to = point_add(point_of(platform->path.points[i]), half);
    frame_dotted(frame, from, to, 0, 20, 0.6F, frame->inks->signal);
    paint_turned(frame->painter, SPRITE(frame, bead), from, 0, 1.2F, frame->inks->signal);
    paint_turned(frame->painter, SPRITE(frame, bead), to, 0, 1.2F, frame->inks->signal);
    from = to;
  }
  rect_t box = frame->now->things[thing].body.box;
  draw_state_t saved = follow_solid(frame, thing, 0);
  paint_rect(frame->painter, box, frame->inks->signal);
  paint_rect(frame->painter, rect_grown(box, -2, -2), frame->inks->ink);
  frame_tile(frame, rect_grown(box, -4, 0), DIR_UP, SPRITE(frame, rivets), UNTINTED);
  if (box.h >= CELL) {
    paint_turned(frame->painter, SPRITE(frame, receiver),
                 point_of(vec_add(rect_centre(box), (vec_t){0, 6})), (float)(box.x + box.y) / 12,
                 0.5F, UNTINTED);
  }
  frame->painter->state = saved;
}

static void draw_crusher(const frame_t *frame, int thing) {
  enum { WARNING_TICKS = 24, ROD_WIDTH = 16 };
  const thing_t *crusher = &frame->stage->things[thing];
  const thing_state_t *state = &frame->now->things[thing];
  dir_t back = dir_opposite(crusher->facing);
  rect_t box = state->body.box;
  rect_t rod = rect_union(
      rect_around(rect_centre(rect_side(crusher->box, back, ROD_WIDTH)), ROD_WIDTH, ROD_WIDTH),
      rect_around(rect_centre(box), ROD_WIDTH, ROD_WIDTH));
  paint_rect(frame->painter, rod, frame->inks->ink);
  paint_rect(frame->painter, rect_grown(rod, -5, -5), frame->inks->brass);
  bool warns = state->on && state->mode == CRUSHER_RESTING &&
               crusher_countdown(crusher, state) < WARNING_TICKS;
  draw_state_t saved = follow_solid(frame, thing, warns ? 2 : 0);
  rect_t head = rect_extended(box, crusher->facing, -8);
  paint_rect(frame->painter, head, frame->inks->signal);
  paint_rect(frame->painter, rect_grown(head, -2, -2), frame->inks->ink);
  frame_tile(frame, box, crusher->facing, SPRITE(frame, teeth), UNTINTED);
  frame_tile(frame, rect_grown(box, -2, -2), back, SPRITE(frame, rivets), UNTINTED);
  frame->painter->state = saved;
}

static void draw_crumbling(const frame_t *frame, int thing) {
  const thing_state_t *state = &frame->now->things[thing];
  float age = frame_age(frame, state->changed_at);
  float opacity = state->on ? 1 : mix(0.15F, 1, ease_out(age, 12));
  draw_state_t saved =
      follow_solid(frame, thing, state->on && state->body.present ? 1 + age / 14 : 0);
  for (rect_t rest = state->body.box; rest.h > 0; rest = rect_extended(rest, DIR_UP, -CELL)) {
    frame_tile(frame, rest, DIR_UP, SPRITE(frame, crumbling),
               ink_faded(UNTINTED, state->body.present ? opacity : 0.15F));
  }
  frame->painter->state = saved;
}

static void draw_cracked(const frame_t *frame, int thing) {
  const body_t *wall = &frame->now->things[thing].body;
  draw_state_t saved = painter_clip(frame->painter, area_of(wall->box));
  for (rect_t rest = wall->box; wall->present && rest.h > 0;
       rest = rect_extended(rest, DIR_UP, -CELL)) {
    frame_tile(frame, rest, DIR_UP, SPRITE(frame, cracked), UNTINTED);
  }
  frame->painter->state = saved;
}

const kind_look_t PLATFORM_LOOK = {{[LAYER_FIXTURES] = draw_platform}};
const kind_look_t CRUSHER_LOOK = {{[LAYER_FIXTURES] = draw_crusher}};
const kind_look_t CRUMBLING_LOOK = {{[LAYER_FIXTURES] = draw_crumbling}};
const kind_look_t CRACKED_LOOK = {{[LAYER_FIXTURES] = draw_cracked}};
