#include "draw/things/things.h"

static void draw_launcher(const frame_t *frame, int thing) {
  const thing_t *plate = &frame->stage->things[thing];
  const thing_state_t *state = &frame->now->things[thing];
  point_t foot = point_of(rect_foot(plate->box));
  float sprung = 1 - ease_out(frame_age(frame, state->touched_at), 26);
  float side = (float)int_sign(plate->point.x - rect_foot(plate->box).x);
  point_t top = {foot.x + 8 * side * sprung, foot.y - 28 * sprung};
  paint_line(frame->painter, foot, top, 8, frame->inks->ink);
  paint_turned(frame->painter, SPRITE(frame, launcher_top), top, 0.5F * side * sprung, 1, UNTINTED);
  paint_sprite(frame->painter, SPRITE(frame, launcher_base), foot, UNTINTED);
  if (state->on) { // which way it throws
    float risen = frame_cycle(frame, 44, 0);
    float angle = 0.5F * side;
    paint_turned(frame->painter, SPRITE(frame, chevron),
                 point_add(foot, point_polar(angle - TURN / 4, 20 + 34 * risen)), angle, 0.8F,
                 ink_faded(frame->inks->signal, 5 * lesser(risen, 1 - risen)));
  }
}

const kind_look_t LAUNCHER_LOOK = {{[LAYER_FIXTURES] = draw_launcher}};
