#include "draw/things/things.h"
#include "sim/cutscene.h"

// A way on has bold arrows, which march. Any other exit has one small one.
static void draw_exit(const frame_t *frame, int thing) {
  enum { ARROWS = 3, PITCH = 20 };
  const thing_t *exit = &frame->stage->things[thing];
  transform_t outward = transform_facing(point_of(rect_centre(exit->box)), exit->facing);
  if (room_view_way(frame->view, thing) != WAY_OUT) {
    paint_posed(frame->painter, SPRITE(frame, chevron), outward, frame->inks->paper);
    return;
  }
  float drift = frame->idle_time / 30 - floorf(frame->idle_time / 30);
  for (int i = 0; i < ARROWS; i++) {
    float gone = ((float)i + drift) / ARROWS;
    float size = 1.4F * lesser(1, 5 * lesser(gone, 1 - gone));
    point_t at = {0, PITCH * ARROWS * (0.75F - gone)};
    paint_posed(frame->painter, SPRITE(frame, chevron),
                transform_within(&outward, transform_pose(at, 0, (point_t){size, size})),
                frame->inks->signal);
  }
}

// A bookmark on a post, which runs up it and turns red.
static void draw_checkpoint(const frame_t *frame, int thing) {
  point_t foot = point_of(frame->stage->things[thing].point);
  float raised = frame_local_player(frame)->checkpoint == thing
                     ? ease_pop(frame_age(frame, frame->now->things[thing].changed_at), 22)
                     : 0;
  paint_sprite(frame->painter, SPRITE(frame, post), foot, UNTINTED);
  float flutter = sinf(frame->idle_time / 9);
  paint_posed(frame->painter, SPRITE(frame, pennant),
              transform_pose((point_t){foot.x + 2, foot.y - 34 - 46 * raised},
                             mix(0.5F, 0.06F * flutter, raised),
                             (point_t){0.95F + 0.05F * flutter, 1}),
              ink_mix(frame->inks->paper, frame->inks->red, clamp(raised, 0, 1)));
}

// Its reading lamp comes on for whoever rests there.
static void draw_bench(const frame_t *frame, int thing) {
  point_t foot = point_of(frame->stage->things[thing].point);
  point_t bulb = {foot.x + 22, foot.y - 103};
  float lit = frame_switched(frame, thing, 20);
  paint_turned(frame->painter, SPRITE(frame, halo), bulb, frame->idle_time / 200, 0.8F * lit,
               frame->inks->signal);
  paint_sprite(frame->painter, SPRITE(frame, bench_lamp), bulb,
               ink_mix(frame->inks->paper, frame->inks->signal, lit));
  paint_sprite(frame->painter, SPRITE(frame, bench), foot, UNTINTED);
}

// Only one that waits for a key can be seen.
static void draw_trigger(const frame_t *frame, int thing) {
  point_t foot = point_of(rect_foot(frame->stage->things[thing].box));
  if (frame->stage->things[thing].on_press) {
    paint_sprite(frame->painter, SPRITE(frame, lectern), foot, UNTINTED);
  }
  if (trigger_in_reach(frame->stage, frame->now, frame_local_player(frame)) == thing) {
    draw_reach(frame, (point_t){foot.x, foot.y - 66});
  }
}

static void draw_pickup(const frame_t *frame, int thing) {
  const thing_t *pickup = &frame->stage->things[thing];
  float size = 1 - frame_switched(frame, thing, 14);
  if (size <= 0) {
    return;
  }
  painter_t *painter = frame->painter;
  point_t at = point_of(rect_centre(pickup->box));
  at.y += 4 * sinf(frame->idle_time / 20);
  bool is_portal = pickup->variant < PORTAL_COUNT;
  ink_t ink = is_portal ? art_portal_ink(frame->art, pickup->variant) : frame->inks->violet;
  paint_turned(painter, SPRITE(frame, rays), at, frame->idle_time / 90, 0.72F * size,
               frame->inks->paper);
  paint_turned(painter, SPRITE(frame, halo), at, -frame->idle_time / 140, 0.85F * size, ink);
  paint_turned(painter, SPRITE(frame, dot), at, 0, 2.2F * size, frame->inks->ink);
  if (!is_portal) {
    paint_turned(painter, NTH_SPRITE(frame, ability, pickup->variant - PORTAL_COUNT), at, 0,
                 1.2F * size, UNTINTED);
    return;
  }
  paint_turned(painter, NTH_SPRITE(frame, badge, pickup->variant), at, 0, 1.5F * size, UNTINTED);
  paint_turned(painter, SPRITE(frame, tool), point_add(at, point_scale((point_t){-9, 7}, size)),
               -0.6F, size, UNTINTED);
}

static void draw_erratum(const frame_t *frame, int thing) {
  point_t at = point_of(rect_centre(frame->stage->things[thing].box));
  float size = 1 - frame_switched(frame, thing, 12);
  at.y += 3 * sinf(frame->idle_time / 17);
  paint_turned(frame->painter, SPRITE(frame, rays), at, frame->idle_time / 90, 0.4F * size,
               frame->inks->paper);
  paint_turned(frame->painter, SPRITE(frame, erratum), at, 0.12F * sinf(frame->idle_time / 23),
               size, UNTINTED);
}

// It peers about until a shot puts it out, and then hangs its head.
static void draw_lamp(const frame_t *frame, int thing) {
  const thing_t *lamp = &frame->stage->things[thing];
  float side = lamp->facing == DIR_LEFT ? -1 : 1;
  float out = frame_switched(frame, thing, 18);
  transform_t pose =
      transform_pose(point_of(rect_centre(lamp->box)),
                     side * mix(0.1F * sinf(frame->idle_time / 40), 0.5F, out), (point_t){side, 1});
  point_t bulb = transform_apply(&pose, (point_t){12, 9});
  paint_turned(frame->painter, SPRITE(frame, halo), bulb, 0, 0.45F * (1 - out),
               frame->inks->signal);
  paint_turned(frame->painter, SPRITE(frame, speck), bulb, 0, 1.8F,
               ink_mix(frame->inks->signal, frame->inks->ink, out));
  paint_posed(frame->painter, SPRITE(frame, inspection_lamp), pose, UNTINTED);
}

const kind_look_t START_LOOK = {0};
const kind_look_t EXIT_LOOK = {{[LAYER_FIXTURES] = draw_exit}};
const kind_look_t CHECKPOINT_LOOK = {{[LAYER_FIXTURES] = draw_checkpoint}};
const kind_look_t BENCH_LOOK = {{[LAYER_FIXTURES] = draw_bench}};
const kind_look_t PICKUP_LOOK = {{[LAYER_FIXTURES] = draw_pickup}};
const kind_look_t ERRATUM_LOOK = {{[LAYER_FIXTURES] = draw_erratum}};
const kind_look_t LAMP_LOOK = {{[LAYER_FIXTURES] = draw_lamp}};
const kind_look_t TRIGGER_LOOK = {{[LAYER_FIXTURES] = draw_trigger}};
const kind_look_t PROMPT_LOOK = {0};
const kind_look_t PORTAL_LOOK = {0}; // it is drawn with the players' portals
