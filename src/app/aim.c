#include "app/aim.h"

#include "sim/player/gun.h"

enum { SNAP_DEGREES = 6, SWEEP_STEPS = 720, SIGHT_NUDGE = 8, SIGHT_MARGIN = 6 };

#define FAR 4096.0F
#define SIGHT_START (3.0F * CELL)
#define SIGHT_SLOWEST 0.12F // pixels a millisecond
#define SIGHT_FASTEST 1.0F
#define SIGHT_RAMP_MS 450.0F

static point_t muzzle(const session_t *session) {
  return point_of(rect_centre(session->room.now->players[0].body.box));
}

static point_t ahead(const session_t *session) {
  return point_add(muzzle(session),
                   (point_t){(float)session->room.now->players[0].facing * SIGHT_START, 0});
}

static aim_t try_point(const session_t *session, vec_t target) {
  aim_t aim = gun_aim(session->room.stage, session->room.now, 0, target);
  return aim.portal.open ? aim : gun_aim(session->room.stage, session->room.now, 1, target);
}

static vec_t far_along(const session_t *session, float angle) {
  return point_floor(point_add(muzzle(session), point_polar(angle, FAR)));
}

// A shot that would just miss paper goes to it. One that hits is left alone.
static vec_t snapped(const session_t *session, vec_t target) {
  if (!session->settings->values[SETTING_AIM_SNAP] || try_point(session, target).portal.open) {
    return target;
  }
  float angle = point_angle(point_sub(point_of(target), muzzle(session)));
  for (int degrees = 1; degrees <= SNAP_DEGREES; degrees++) {
    for (int side = -1; side <= 1; side += 2) {
      vec_t near = far_along(session, angle + (float)(side * degrees) * TURN / 360);
      portal_t portal = try_point(session, near).portal;
      if (portal.open) { // its middle leaves a margin for the tick before the shot leaves
        return try_point(session, portal.centre).portal.open ? portal.centre : near;
      }
    }
  }
  return target;
}

vec_t aim_target(const aimer_t *aimer, const session_t *session, const transform_t *view) {
  switch (aimer->mode) {
  case AIM_MOUSE: return point_floor(camera_unproject(view, aimer->at));
  case AIM_FINGER: return snapped(session, point_floor(camera_unproject(view, aimer->at)));
  case AIM_HEADING: return snapped(session, far_along(session, point_angle(aimer->at)));
  case AIM_SIGHT: return point_floor(aimer->at);
  default: return point_floor(ahead(session));
  }
}

static void take_up_sight(aimer_t *aimer, const session_t *session) {
  if (aimer->mode != AIM_SIGHT || aimer->serial != session->room.serial) {
    *aimer = (aimer_t){AIM_SIGHT, ahead(session), 0, session->room.serial};
  }
}

void aim_nudge_sight(aimer_t *aimer, const session_t *session, dir_t dir) {
  take_up_sight(aimer, session);
  aimer->at = point_add(aimer->at, point_of(dir_vec(dir, SIGHT_NUDGE)));
}

static point_t keep_in(point_t point, area_t area, float margin) {
  return (point_t){clamp(point.x, area.left + margin, area.right - margin),
                   clamp(point.y, area.top + margin, area.bottom - margin)};
}

void aim_steer_sight(aimer_t *aimer, const session_t *session, point_t way, double milliseconds,
                     area_t visible) {
  take_up_sight(aimer, session);
  aimer->steered_ms = way.x != 0 || way.y != 0 ? aimer->steered_ms + milliseconds : 0;
  float ramp = lesser(1, (float)aimer->steered_ms / SIGHT_RAMP_MS);
  float distance = mix(SIGHT_SLOWEST, SIGHT_FASTEST, ramp) * (float)milliseconds;
  aimer->at = keep_in(point_add(aimer->at, point_resized(way, distance)), visible, SIGHT_MARGIN);
}

static bool is_one_stretch(aim_t a, aim_t b) {
  return a.portal.open && b.portal.open && a.portal.facing == b.portal.facing &&
         vec_toward(vec_sub(a.portal.centre, b.portal.centre), a.portal.facing) == 0;
}

static aim_t try_in_view(const session_t *session, float angle, area_t visible) {
  aim_t aim = try_point(session, far_along(session, angle));
  point_t end = point_of(aim.end.point);
  aim.portal.open &= point_length(point_sub(keep_in(end, visible, SIGHT_MARGIN), end)) == 0;
  return aim;
}

void aim_at_next_paper(aimer_t *aimer, const session_t *session, area_t visible) {
  take_up_sight(aimer, session);
  float start = point_angle(point_sub(aimer->at, muzzle(session)));
  aim_t last = try_in_view(session, start, visible);
  aim_t first = {0};
  // Twice round, since the only stretch may be the one that the sight is on.
  for (int step = 1; step < 2 * SWEEP_STEPS; step++) {
    aim_t aim = try_in_view(session, start + (float)step * TURN / SWEEP_STEPS, visible);
    if (!is_one_stretch(last, aim)) {
      if (first.portal.open) {
        aimer->at = point_mix(point_of(first.end.point), point_of(last.end.point), 0.5F);
        return;
      }
      first = aim;
    }
    last = aim;
  }
}
