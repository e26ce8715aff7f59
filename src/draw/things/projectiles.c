#include "draw/paint/pocket.h"
#include "draw/things/things.h"
#include "sim/pools.h"

// One that has been sent back has a ring round it, as well as another colour.
static void draw_mark(const frame_t *frame, point_t centre, const projectile_t *mark) {
  float angle = mark->mark == MARK_INK ? point_angle(point_of(mark->body.velocity)) - TURN / 4
                                       : 0.5F * (fabsf((float)(mark->age % 40) - 20) / 10 - 1);
  if (mark->turned) {
    paint_turned(frame->painter, SPRITE(frame, ring), centre, 0, 0.65F, frame->inks->signal);
  }
  paint_turned(frame->painter, NTH_SPRITE(frame, mark, mark->mark - MARK_DELE), centre, angle, 1,
               mark->turned ? frame->inks->signal : frame->inks->red);
}

static void draw_projectile(const frame_t *frame, point_t centre, const void *subject) {
  const projectile_t *projectile = subject;
  if (projectile->mark) {
    draw_mark(frame, centre, projectile);
    return;
  }
  if (!projectile->is_blob) { // the players' own are another shape as well as another colour
    const sprite_t *sprite = projectile->turned ? SPRITE(frame, badge_1) : SPRITE(frame, bullet);
    paint_turned(frame->painter, sprite, centre, 0, projectile->turned ? 0.5F : 1,
                 projectile->turned ? UNTINTED : frame->inks->red);
    return;
  }
  point_t speed = point_of_fixed(projectile->body.velocity);
  float stretch = 1 + lesser(point_length(speed) / 60, 0.3F);
  paint_posed(
      frame->painter, NTH_SPRITE(frame, blob, projectile->gel),
      transform_pose(centre, point_angle(speed) - TURN / 4, (point_t){1 / stretch, stretch}),
      UNTINTED);
}

// They change places in their pool, so each is traced back along its velocity rather than blended.
void draw_projectiles(const frame_t *frame) {
  const projectile_t *all = room_projectiles(frame->stage, frame->now);
  for (const projectile_t *projectile = all; projectile < all + frame->now->projectile_count;
       projectile++) {
    const body_t *body = &projectile->body;
    point_t centre = point_add(point_of(rect_centre(body->box)),
                               point_scale(point_of_fixed(body->velocity), frame->blend - 1));
    pocket_draw_body(frame, centre, body->box, draw_projectile, projectile);
  }
}
