#include "draw/paint/pocket.h"
#include "draw/things/things.h"
#include "sim/things/enemy.h"

static float side_of(const thing_state_t *state) { return state->facing == DIR_LEFT ? -1 : 1; }

// Where it is looking, as a direction of length one.
static point_t gaze_of(const thing_state_t *state, point_t centre) {
  return state->mode == MOOD_CALM ? (point_t){side_of(state), 0}
                                  : point_resized(point_sub(point_of(state->aim), centre), 1);
}

static void draw_pupil(const frame_t *frame, const thing_state_t *state, point_t centre,
                       point_t eye) {
  paint_turned(frame->painter, SPRITE(frame, speck),
               point_add(eye, point_scale(gaze_of(state, centre), 2.5F)), 0,
               state->mode == MOOD_CALM ? 0.85F : 0.6F, frame->inks->ink);
}

static void walker_figure(const frame_t *frame, point_t centre, const void *subject) {
  const thing_state_t *state = subject;
  float side = side_of(state);
  float speed = clamp(point_of_fixed(state->body.velocity).x, -6, 6);
  for (int leg = 0; leg < 4; leg++) {
    point_t cycle = point_polar(centre.x / 5 + TURN * (float)leg / 2, lesser(fabsf(speed), 1));
    point_t hip = {centre.x + 9 * ((float)leg - 1.5F), centre.y + 6};
    point_t foot = {hip.x + 5 * cycle.x, centre.y + 19 - 4 * greater(-cycle.y, 0)};
    paint_line(frame->painter, hip, foot, 3.5F, frame->inks->ink);
    paint_turned(frame->painter, SPRITE(frame, speck), foot, 0, 0.65F, frame->inks->ink);
  }
  float hop = state->mode == MOOD_STARTLED
                  ? 9 * sinf(clamp(frame_age(frame, state->changed_at) / 14, 0, 1) * TURN / 2)
                  : 0;
  transform_t pose = transform_pose((point_t){centre.x, centre.y + 1 - hop + sinf(centre.x / 2.5F)},
                                    speed * 0.035F, (point_t){side, 1});
  paint_posed(frame->painter, SPRITE(frame, walker), pose, UNTINTED);
  draw_pupil(frame, state, centre, transform_apply(&pose, (point_t){9, -10}));
}

static void flyer_figure(const frame_t *frame, point_t centre, const void *subject) {
  const thing_state_t *state = subject;
  float flap = sinf(frame->time * (state->mode == MOOD_CALM ? 0.3F : 0.6F));
  centre.y += 2 * sinf(frame->time / 11);
  for (int wing = -1; wing <= 1; wing += 2) {
    float side = (float)wing;
    paint_posed(frame->painter, SPRITE(frame, wing),
                transform_pose((point_t){centre.x - 8 * side, centre.y - 2},
                               side * (0.6F * flap - 0.1F), (point_t){side, 1}),
                UNTINTED);
  }
  transform_t pose =
      transform_pose(centre, clamp(point_of_fixed(state->body.velocity).x * 0.08F, -0.5F, 0.5F),
                     (point_t){side_of(state), 1});
  paint_posed(frame->painter, SPRITE(frame, flyer), pose, UNTINTED);
  draw_pupil(frame, state, centre, transform_apply(&pose, (point_t){2, 2}));
}

static void turret_figure(const frame_t *frame, point_t centre, const void *subject) {
  const thing_state_t *state = subject;
  int firing = state->timer - TURRET_WARNING_TICKS;
  float recoil =
      firing > 0 ? 1 - (float)((firing - 1) % TURRET_BURST_INTERVAL) / TURRET_BURST_INTERVAL : 0;
  point_t gaze = gaze_of(state, centre);
  float tilt =
      state->body.grounded ? 0 : clamp(point_of_fixed(state->body.velocity).x / 20, -0.6F, 0.6F);
  paint_turned(frame->painter, SPRITE(frame, turret), centre, tilt, 1, UNTINTED);
  draw_pupil(frame, state, centre, point_add(centre, point_polar(tilt - TURN / 4, 16)));
  paint_turned(frame->painter, SPRITE(frame, barrel),
               point_add(centre, point_scale(gaze, -6 * recoil)), point_angle(gaze), 1, UNTINTED);
}

// A dashed line of sight that closes up as the burst comes nearer.
static void draw_warning(const frame_t *frame, const thing_state_t *state, point_t centre) {
  enum { DASH_GAP = 24, BARREL_LENGTH = 34 };
  point_t gaze = gaze_of(state, centre);
  float length = point_length(point_sub(point_of(state->aim), centre));
  float dash = DASH_GAP * mix(0.2F, 1, (float)state->timer / TURRET_WARNING_TICKS);
  for (int at = BARREL_LENGTH; (float)at < length; at += DASH_GAP) {
    paint_line(frame->painter, point_add(centre, point_scale(gaze, (float)at)),
               point_add(centre, point_scale(gaze, lesser((float)at + dash, length))), 2.5F,
               frame->inks->red);
  }
}

static bool may_show(const frame_t *frame, const body_t *body) {
  return body->present &&
         rect_overlaps(body->box, rect_grown(frame->visible, TURRET_SIGHT, TURRET_SIGHT));
}

void draw_enemy(const frame_t *frame, int enemy, draw_at_t *figure) {
  const thing_state_t *state = &frame->now->things[enemy];
  if (!may_show(frame, &state->body)) {
    return;
  }
  point_t centre = frame_thing_centre(frame, enemy);
  pocket_draw_body(frame, centre, state->body.box, figure, state);
  if (state->mode == MOOD_STARTLED) {
    paint_turned(frame->painter, SPRITE(frame, alert), (point_t){centre.x, centre.y - 34}, 0,
                 ease_pop(frame_age(frame, state->changed_at), 10), UNTINTED);
  }
}

static void draw_walker(const frame_t *frame, int walker) {
  draw_enemy(frame, walker, walker_figure);
}

static void draw_flyer(const frame_t *frame, int flyer) { draw_enemy(frame, flyer, flyer_figure); }

static void draw_turret(const frame_t *frame, int turret) {
  const thing_state_t *state = &frame->now->things[turret];
  if (may_show(frame, &state->body) && state->timer > 0 && state->timer <= TURRET_WARNING_TICKS) {
    draw_warning(frame, state, frame_thing_centre(frame, turret));
  }
  draw_enemy(frame, turret, turret_figure);
}

const kind_look_t WALKER_LOOK = {{[LAYER_BODIES] = draw_walker}};
const kind_look_t FLYER_LOOK = {{[LAYER_BODIES] = draw_flyer}};
const kind_look_t TURRET_LOOK = {{[LAYER_BODIES] = draw_turret}};
