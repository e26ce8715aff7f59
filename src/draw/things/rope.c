#include "sim/things/rope.h"

#include "draw/things/things.h"

enum { ROPE_POINTS = 12 };

#define HAND_HEIGHT 22.0F

// Radians from straight down, at `share` of the way along: a rope that was let go swings itself
// out.
static float free_angle(const frame_t *frame, int rope, float share) {
  const thing_state_t *state = &frame->now->things[rope];
  float age = greater(frame_age(frame, state->changed_at) - 8 * share, 0);
  float let_go = atan2f((float)state->aim.x, (float)int_max(state->aim.y, 1));
  return let_go * expf(-age / 40) * cosf(age / 11) +
         0.03F * sinf(frame->idle_time / 34 - 2 * share + (float)rope);
}

static void draw_rope(const frame_t *frame, int rope) {
  const thing_t *placed = &frame->stage->things[rope];
  if (!rect_overlaps(rect_grown(placed->box, placed->box.h, CELL), frame->visible)) {
    return;
  }
  point_t anchor = point_of(rope_anchor(placed));
  const player_t *holder = rope_holder(frame->now, rope);
  point_t hand = holder ? frame_player_centre(frame, player_index(frame->now, holder)) : anchor;
  point_t taut = point_sub((point_t){hand.x, hand.y - HAND_HEIGHT}, anchor);
  float link = (float)placed->box.h / (ROPE_POINTS - 1);
  stroke_point_t points[ROPE_POINTS] = {{anchor, 7, frame->inks->ink}};
  float angle = 0;
  for (int i = 1; i < ROPE_POINTS; i++) {
    bool below_hand = (float)(i - 1) * link > point_length(taut);
    float held_angle = below_hand ? angle * 0.5F : atan2f(taut.x, taut.y);
    angle = holder ? held_angle : free_angle(frame, rope, (float)i / ROPE_POINTS);
    points[i] = (stroke_point_t){point_add(points[i - 1].at, point_polar(TURN / 4 - angle, link)),
                                 7, frame->inks->ink};
  }
  paint_stroke(frame->painter, points, ROPE_POINTS);
  for (int i = 0; i < ROPE_POINTS; i++) {
    points[i] = (stroke_point_t){points[i].at, 3, frame->inks->signal};
  }
  paint_stroke(frame->painter, points, ROPE_POINTS);
  paint_turned(frame->painter, SPRITE(frame, tassel), points[ROPE_POINTS - 1].at, -angle, 1,
               UNTINTED);
  paint_sprite(frame->painter, SPRITE(frame, hook), anchor, UNTINTED);
}

const kind_look_t ROPE_LOOK = {{[LAYER_ROPES] = draw_rope}};
